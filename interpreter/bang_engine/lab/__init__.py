"""The balance lab. Only the names here are public; docs/lab.md describes them."""

from .notebook import Rows, compare, rate, simulate, sweep

__all__ = ["Rows", "compare", "rate", "simulate", "sweep"]
