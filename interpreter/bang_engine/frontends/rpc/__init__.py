"""JSON-RPC for the services, and what carries it: a WebSocket, standard input and output, or a worker."""
