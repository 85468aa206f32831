"""Places where a supervisor can run: a Docker container, or this machine."""
