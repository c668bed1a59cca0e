"""The learned bot. docs/bots.md says how it works."""
