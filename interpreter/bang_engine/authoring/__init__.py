"""What the tools of an author know, worked out from texts in memory. It touches no disk, thread or process.

`workspace.py` is the door. A tool on this machine hands the workspace the disk to read from.
"""
