"""Turns run folders into pages and tables that people read."""
