"""The state of a game, the kernel that changes it, and the plain interpreter. Start with `interpreter.py`."""
