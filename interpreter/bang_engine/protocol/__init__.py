"""What the two services, hosting and authoring, share: their clients, their methods and their refusals."""
