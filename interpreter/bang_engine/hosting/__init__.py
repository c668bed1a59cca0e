"""Hosted tables, their seats and their store, with no transport. docs/protocol.md describes what they answer."""
