"""What the tools of an author know, worked out from texts in memory. It touches no disk, thread or process."""
