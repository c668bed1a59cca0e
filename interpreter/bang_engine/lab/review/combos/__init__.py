"""Searches what one player can do with a few cards together: endless loops, and kills from full life."""
