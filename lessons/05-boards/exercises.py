from loopboard.checking import Exercise, Wrong

TITLE = "05 · Boards"

SHAPES = [
    (2, 2),
    (2, 3),
    (3, 2),
    (1, 1),
    (1, 4),
    (4, 1),
    (3, 3),
    (3, 4),
    (4, 4),
    (5, 2),
    (7, 12),
    (12, 7),
    (20, 20),
]

EXERCISES = [
    Exercise(
        "make-board",
        "Build a board",
        cases=[{"rows": rows, "cols": cols} for rows, cols in SHAPES],
        result="board",
        solution="""
            board = []
            for r in range(rows):
                board.append(["*"] * cols)
        """,
        hints=[
            "Start with an empty list, and add one row on each pass of a loop.",
            'One row is `["*"] * cols`. How many passes do you need?',
            "Make the row inside the loop, so that each pass makes a new list.",
        ],
        wrong=[
            Wrong("aliased-rows", 'board = [["*"] * cols] * rows'),
            Wrong("swapped-row-col", '["*"] * rows', '["*"] * cols'),
            Wrong("strings-for-rows", '["*" * cols]', '["*"] * cols'),
            Wrong("off-by-one", "range(1, rows)", "range(rows)"),
            Wrong("fixed-size", "range(4)", "range(rows)"),
        ],
        plays="queens.new_board",
    ),
]
