"""Scores code written by language models."""
