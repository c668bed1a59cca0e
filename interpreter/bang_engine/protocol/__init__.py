"""What the two services, hosting and authoring, share: their clients, methods, refusals and limits."""
