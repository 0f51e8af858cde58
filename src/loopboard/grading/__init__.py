"""Marks console programs by conversing with them. docs/marking.md describes the method."""
