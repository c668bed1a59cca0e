services:
  web:
    image: nginx:1.27
    ports: ["8080:80"]
    deploy: {replicas: 2}
