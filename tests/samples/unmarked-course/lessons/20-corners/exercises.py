from loopboard.checking import ClickCells, Exercise, FillTable, OrderLines, Predict, all_boards, every

EXERCISES = [
    Predict(
        "last-index",
        "The last index",
        code="print(len(line) - 1)",
        given={"line": ["Q", "*", "*"]},
        wrong={"3": "That is the length.", "1": "That is the middle."},
        why="Indexes start at 0.",
    ),
    ClickCells(
        "down-the-side",
        "Down the side",
        code="for r in range(3):\n    print(board[r][0])",
        given={"board": [["*"] * 3 for _ in range(3)]},
        wrong={((0, 0), (0, 1), (0, 2)): "That goes along the top."},
    ),
    FillTable(
        "running-total",
        "A running total",
        code="total = 0\nfor n in [3, 4]:\n    total += n",
        columns=["total"],
    ),
    OrderLines(
        "corner-lines",
        "The last row",
        cases=every(n=[4, 5]),
        result="last",
        solution="rows = n\nlast = rows - 1",
    ),
    Exercise(
        "top-corners",
        "Count the queens in the top corners",
        cases=[{"board": board} for board in all_boards() if len(board[0]) > 1],
        result="count",
        solution="""
            count = 0
            for corner in [0, len(board[0]) - 1]:
                if board[0][corner] == "Q":
                    count += 1
        """,
        hints=["Only two columns matter."],
    ),
]
