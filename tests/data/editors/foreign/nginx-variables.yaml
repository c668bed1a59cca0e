events:
  worker_connections: 1024
