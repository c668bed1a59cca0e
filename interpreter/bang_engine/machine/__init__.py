"""The state machine: plain data, and the kernel that the compiled rules call."""
