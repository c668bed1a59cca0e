"""Scenarios: a table, some moves, and what must then be true. docs/scenarios.md has the format."""
