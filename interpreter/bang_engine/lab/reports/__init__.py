"""Puts the figures of a study into words, tables and charts."""
