"""Watches the cards of a pack in games."""
