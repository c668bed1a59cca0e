roles:
  web:
    name: Web servers
    packages: [nginx]
    port: 80
