"""Every kind and argument of an exercise that the manual of commit a9204fc names."""

from loopboard.checking import (
    PRINTED, Case, Choose, ClickCells, Exercise, FillTable, FixTheBug, OrderLines, Predict, Wrong,
    all_boards, all_rows, every, grid,
)

TITLE = "20 · Everything"
COUNT = 'count = line.count("Q")'
EXERCISES = [
    Exercise("a", "A", cases=[{"line": line} for line in all_rows()], result="count", solution=COUNT, stub="# go",
             hints=["one", "two"], extra=True, plays="queens.count_row",
             wrong=[Wrong("flip", '"*"', instead_of='"Q"', why="It counts the gaps."), Wrong(None, "count = 7 + len(line)")]),
    Exercise("b", "B", cases=lambda: [Case(given={}, typed=["4"])], result=PRINTED, solution="print(input())"),
    Exercise("c", "C", cases=every(row=range(4), n=[4, 5]), result=("x", "y"), solution="x = row\ny = n"),
    Exercise("d", "D", cases=[{"board": board} for board in all_boards()], function="f", any_order=True,
             solution="def f(board):\n    return [len(row) for row in board]"),
    FixTheBug("e", "E", cases=[{"n": 2}, {"n": 3}], result="m", solution="m = n * n", wrong=[Wrong(None, "m = 77 + n")]),
    OrderLines("f", "F", result="b", solution="a = 1\nb = a + 1"),
    Choose("g", "G", question="Which?", right="this", wrong={"that": "No."}, why="Yes."),
    Predict("h", "H", code="x = input()", typed=["1"], variable="x", wrong={"1": "It is text."}),
    ClickCells("i", "I", code="board[0][1]", given={"board": grid("*Q **")}, wrong={((1, 0),): "Row first."}),
    FillTable("j", "J", code="for i in range(2):\n    t = i", columns=["t"]),
]
