from loopboard.checking import Wrong
from loopboard.checking.queens import SafeSquare

TITLE = "08 · Diagonals"

EXERCISES = [
    SafeSquare(
        "queen-safe",
        "Is it safe for a queen?",
        result="safe",
        solution="""
            n = len(board)
            safe = True
            for row_step in [-1, 0, 1]:
                for col_step in [-1, 0, 1]:
                    if row_step != 0 or col_step != 0:
                        r = row + row_step
                        c = col + col_step
                        while 0 <= r < n and 0 <= c < n:
                            if board[r][c] == "Q":
                                safe = False
                            r += row_step
                            c += col_step
        """,
        hints=[
            "A queen is a rook and a bishop in one. You have written both tests already.",
            "Set `safe = True` once, at the very top. Each scan or walk may only turn it to `False`.",
            "Scan the row and the column, then walk each of the four diagonal directions to the edge.",
        ],
        wrong=[
            Wrong(
                "missed-diagonal",
                "(row_step != 0 or col_step != 0) and row_step * col_step >= 0",
                "row_step != 0 or col_step != 0",
            ),
            Wrong("off-by-one", "0 < r < n", "0 <= r < n"),
            Wrong("negative-index", "-n <= c < n", "0 <= c < n"),
            Wrong("index-error", "0 <= c <= n", "0 <= c < n"),
            Wrong("wrong-marker", '"q"', '"Q"'),
            Wrong("fixed-size", "n = 4", "n = len(board)"),
            Wrong("endless-loop", "True", "row_step != 0 or col_step != 0"),
        ],
        plays="queens.is_safe",
    ),
]
