"""The lessons and assignments, as content. No module imports them."""
