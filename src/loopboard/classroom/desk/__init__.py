"""The marking desk, without its looks: who comes next, what a key decides, and playing a program."""
