"""Finds the program in a reply. It never looks at a test outcome and never repairs code."""
