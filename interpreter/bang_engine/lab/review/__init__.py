"""Searches a pack for design flaws, and gives the evidence for each."""
