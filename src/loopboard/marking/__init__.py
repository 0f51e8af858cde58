"""Marks one console program by conversing with it. docs/marking.md describes the method."""
