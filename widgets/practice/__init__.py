"""The panel of %practice."""
