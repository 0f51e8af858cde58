from loopboard.checking import Exercise, Predict, Wrong, all_boards

EXERCISES = [
    Predict(
        "example-guess",
        "The end of a row",
        code="""
            board = [["*", "*", "Q"], ["*", "*", "*"]]
            print(len(board[0]) - 1)
        """,
        wrong={"3": "That is the row's length.", "1": "That is the last row. `board[0]` is one row."},
    ),
    Exercise(
        "example-top-row",
        "Count the queens in the top row",
        cases=[{"board": board} for board in all_boards()],
        result="count",
        solution="""
            count = 0
            for col in range(len(board[0])):
                if board[0][col] == "Q":
                    count += 1
        """,
        hints=["The row stays at 0, and only the column moves."],
        wrong=[Wrong("index-error", "len(board[0]) + 1", instead_of="len(board[0])")],
    ),
]
