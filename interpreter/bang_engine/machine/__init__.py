"""The state machine: plain data, the functions generated from a rule book, and the kernel that they call."""
