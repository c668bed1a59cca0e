"""The SQLite file in which tables outlast their server, and what its owner can do with it."""
