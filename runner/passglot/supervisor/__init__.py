"""Runs untrusted programs, the same way in a container and on the host.

These modules use the standard library only: their source is sent to the sandbox's own Python.
"""

# In import order. The last one has `main`.
MODULES = (
    "protocol",
    "kernel",
    "landlock",
    "seccomp",
    "confinement",
    "scratch",
    "usage",
    "group",
    "server",
    "main",
)
