"""Runs programs on a Ray cluster. Only `--ray` imports the modules here."""
