"""Turning lessons into notebooks."""
