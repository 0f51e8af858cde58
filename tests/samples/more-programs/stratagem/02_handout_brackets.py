"""Stratagem. Moves are typed as the handout writes them."""
import ast
import itertools
import random

CELLS = list(itertools.product(range(4), repeat=2))
pegs = set(random.sample(CELLS, 15))

print("STRATAGEM - jump pieces to remove them. Ctrl-C quits.")
try:
    while True:
        for r in range(4):
            print(" ".join("(#)" if (r, c) in pegs else "( )" for c in range(4)))
        text = input("Move as ((from row,from col),(over row,over col)): ")
        try:
            (a, b), (c, d) = ast.literal_eval(text.strip())
            land = (c + c - a, d + d - b)
        except (ValueError, SyntaxError, TypeError):
            print("Could not understand that move.")
            continue
        rules = [
            ((a, b) in CELLS and (c, d) in CELLS, "that is off the board"),
            (land in CELLS, "you would land off the board"),
            (a == c or b == d, "no diagonals"),
            (abs(a - c) + abs(b - d) == 1, "the cells must touch"),
            ((a, b) in pegs, "nothing to move"),
            ((c, d) in pegs, "nothing to jump"),
            (land not in pegs, "no room to land"),
        ]
        broken = [why for holds, why in rules if not holds]
        if broken:
            print("Illegal:", broken[0])
        else:
            pegs -= {(a, b), (c, d)}
            pegs.add(land)
except KeyboardInterrupt:
    print("\nThanks for playing.")
