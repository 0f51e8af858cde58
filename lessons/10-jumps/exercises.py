from loopboard.checking import Wrong
from loopboard.checking.stratagem import ValidJump

TITLE = "10 · Jumps"

EXERCISES = [
    ValidJump(
        "jump-valid",
        "Is the jump valid?",
        result="valid",
        solution="""
            to_row = over_row + (over_row - from_row)
            to_col = over_col + (over_col - from_col)
            valid = False
            if not (0 <= from_row <= 3 and 0 <= from_col <= 3):
                print("The start is off the board.")
            elif not (0 <= to_row <= 3 and 0 <= to_col <= 3):
                print("The piece would land off the board.")
            elif from_row != over_row and from_col != over_col:
                print("Jump along a row or a column.")
            elif abs(over_row - from_row) + abs(over_col - from_col) != 1:
                print("The two cells must be neighbours.")
            elif not board[from_row][from_col]:
                print("There is no piece to move.")
            elif not board[over_row][over_col]:
                print("There is no piece to jump over.")
            elif board[to_row][to_col]:
                print("The landing cell is taken.")
            else:
                valid = True
        """,
        hints=[
            "Work out `to_row` and `to_col` first. "
            "Then write one `if` or `elif` for each of the seven rules.",
            "Test the edges before any line that looks at `board`, and test both ends: below 0 and above 3.",
            "Start with `valid = False`, and make it `True` only in the last `else`.",
        ],
        wrong=[
            Wrong(
                "off-board", "from_row <= 3 and from_col <= 3", "0 <= from_row <= 3 and 0 <= from_col <= 3"
            ),
            Wrong("lands-off-board", "to_row <= 3 and to_col <= 3", "0 <= to_row <= 3 and 0 <= to_col <= 3"),
            Wrong("start-empty", "False", "not board[from_row][from_col]"),
            Wrong("over-empty", "False", "not board[over_row][over_col]"),
            Wrong("landing-taken", "False", "board[to_row][to_col]"),
            Wrong("false-alarm", "over_row - from_row + abs", "abs(over_row - from_row) + abs"),
        ],
        plays="stratagem.is_valid",
    ),
]
