"""Asks a model for samples."""
