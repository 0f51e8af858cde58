"""The rules of a GridGame, without its buttons: loading them, calling them, and reading their answers."""
