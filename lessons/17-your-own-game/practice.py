"""Generators for %practice rules, and for the lesson's worksheets."""

from loopboard.practice import Drill, Topic, boards, indented, missing, moved, squares, swap, wiped

SHAPES = [(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3)]


def clicks(dice, values, shapes=SHAPES):
    return squares(boards(dice, values, shapes, each=2))


def count_round(dice):
    most, first = dice.randint(3, 6), dice.randint(0, 1)
    return Drill(
        "What a click does",
        f"`click(board, row, col)` adds 1 to that cell, except that {most} goes back to {first}.",
        f"""
        def click(board, row, col):
            if board[row][col] == {most}:
                board[row][col] = {first}
            else:
                board[row][col] += 1
        """,
        function="click",
        result="board",
        cases=clicks(dice, range(first, most + 1), SHAPES[:4]),
        slips=[
            swap("off-by-one", f"== {most}", f"> {most}"),
            swap("swapped-row-col", "board[row][col] += 1", "board[col][row] += 1"),
            swap("compare-not-assign", f"] = {first}", f"] == {first}"),
        ],
        hint="`click` changes the board that it is given. It needn't return anything.",
    )


def a_label(dice):
    edge = dice.randint(3, 6)
    low, high = dice.choice([("sea", "land"), ("cold", "hot"), ("seed", "tree"), ("dim", "lit")])
    return Drill(
        "How a cell looks",
        f'`label(board, row, col)` returns `"{high}"` if that cell is {edge} or more, '
        f'and otherwise `"{low}"`.',
        f"""
        def label(board, row, col):
            if board[row][col] >= {edge}:
                return "{high}"
            return "{low}"
        """,
        function="label",
        cases=clicks(dice, range(edge - 2, edge + 3)),
        slips=[
            swap("swapped-row-col", "[row][col]", "[col][row]"),
            swap("off-by-one", f">= {edge}", f"> {edge}"),
            indented("no-result", f'return "{low}"', 1),
        ],
        hint="Every way through the function needs a `return`.",
    )


def paint_a_line(dice):
    mark = dice.choice("XO#")
    way, numbers, short, cell = dice.choice(
        [
            ("to its right", "col, len(board[0])", "col + 1, len(board[0])", "[row][i]"),
            ("to its left", "col + 1", "col", "[row][i]"),
            ("below it", "row, len(board)", "row + 1, len(board)", "[i][col]"),
            ("above it", "row + 1", "row", "[i][col]"),
        ]
    )
    return Drill(
        "A click that paints",
        f'`click(board, row, col)` puts `"{mark}"` in that cell, and in every cell {way}.',
        f"""
        def click(board, row, col):
            for i in range({numbers}):
                board{cell} = "{mark}"
        """,
        function="click",
        result="board",
        cases=squares([["*"] * cols for _ in range(rows)] for rows, cols in [(2, 3), (3, 4), (4, 3), (4, 4)]),
        click="visited",
        slips=[swap("off-by-one", f"range({numbers})", f"range({short})"), swap(None, cell, "[row][col]")],
        hint="One index stays still. The other's range must take in the clicked cell.",
    )


def when_is_it_won(dice):
    goal = dice.randint(2, 5)
    test, words, close = dice.choice(
        [("!=", "exactly", "<"), ("<", "at least", "<="), (">", "at most", ">=")]
    )
    usual = {"!=": [goal], "<": [goal, goal + 1], ">": [goal, goal - 1]}[test]
    return Drill(
        "When is it won?",
        f"`is_won(board)` returns whether every cell is {words} {goal}.",
        f"""
        def is_won(board):
            for r in range(len(board)):
                for c in range(len(board[r])):
                    if board[r][c] {test} {goal}:
                        return False
            return True
        """,
        function="is_won",
        cases=[{"board": board} for board in boards(dice, [*usual * 7, goal - 1, goal + 1], SHAPES, each=9)],
        click="visited",
        columns=["r", "c"],
        slips=[
            indented("early-return", "return True", 1),
            wiped("return False", "return True", "early-return"),
            swap("wrong-condition", f"{test} {goal}", f"{close} {goal}"),
        ],
        hint="One wrong cell says no at once. Only the whole board can say yes.",
    )


def a_new_board(dice):
    rows, cols = dice.choice([(2, 3), (3, 2), (2, 4), (3, 4)])
    fill, mark = dice.choice([("0", "1"), ('"."', '"@"'), ('"~"', '"S"')])
    row, col = dice.randrange(rows), dice.randrange(cols)
    return Drill(
        "The first board",
        f"`new_board()` returns {rows} rows of {cols} cells. Each is `{fill}`, "
        f"but for `{mark}` in row {row}, column {col}.",
        f"""
        def new_board():
            board = []
            for r in range({rows}):
                line = [{fill}] * {cols}
                board.append(line)
            board[{row}][{col}] = {mark}
            return board
        """,
        function="new_board",
        slips=[
            moved("aliased-rows", f"line = [{fill}] * {cols}", above=f"for r in range({rows}):"),
            missing("no-result", "return board"),
            swap("off-by-one", f"range({rows})", f"range({rows + 1})"),
        ],
        hint="Make a new list for each row, and return the board at the end.",
    )


def flip_a_shape(dice):
    words, steps = dice.choice(
        [
            ("the cells to its left and right", [[0, -1], [0, 1]]),
            ("the cells above and below it", [[-1, 0], [1, 0]]),
            ("the cells above it and to its left", [[-1, 0], [0, -1]]),
            ("the two cells diagonally above it", [[-1, -1], [-1, 1]]),
        ]
    )
    steps = dice.sample([[0, 0], *steps], 3)
    return Drill(
        "Other lights",
        f"Each cell is 0 or 1. `click(board, row, col)` flips that cell, and {words}, where there are any.",
        f"""
        def click(board, row, col):
            for step in {steps}:
                r = row + step[0]
                c = col + step[1]
                if 0 <= r < len(board) and 0 <= c < len(board[0]):
                    board[r][c] = 1 - board[r][c]
        """,
        function="click",
        result="board",
        cases=clicks(dice, [0, 1]),
        click="visited",
        columns=["r", "c"],
        slips=[
            swap("negative-index", "0 <= r < len(board) and 0 <= c <", "r < len(board) and c <"),
            swap("wrong-formula", "1 - board[r][c]", "1"),
            swap("wrong-direction", "col + step[1]", "col + step[0]"),
        ],
        hint="For each cell of the shape: find it, guard the edges, and flip it.",
    )


def let_it_fall(dice):
    mark = dice.choice("XOR")
    way, numbers, short, cell = dice.choice(
        [
            (
                "lowest empty cell of that column",
                "len(board) - 1, -1, -1",
                "len(board) - 1, 0, -1",
                "[i][col]",
            ),
            (
                "last empty cell of that row",
                "len(board[0]) - 1, -1, -1",
                "len(board[0]) - 1, 0, -1",
                "[row][i]",
            ),
            ("highest empty cell of that column", "len(board)", "len(board) - 1", "[i][col]"),
            ("first empty cell of that row", "len(board[0])", "len(board[0]) - 1", "[row][i]"),
        ]
    )
    return Drill(
        "One counter for each click",
        f'`click(board, row, col)` puts `"{mark}"` in the {way}. An empty cell is `"*"`. If there is none, '
        "nothing changes.",
        f"""
        def click(board, row, col):
            for i in range({numbers}):
                if board{cell} == "*":
                    board{cell} = "{mark}"
                    return
        """,
        function="click",
        result="board",
        cases=clicks(dice, "**" + mark * 3, [*SHAPES, (4, 4)]),
        click="visited",
        slips=[
            missing(None, "return"),
            indented("early-return", "return", -1),
            swap("off-by-one", f"range({numbers})", f"range({short})"),
        ],
        hint="Choose the end to scan from, and stop as soon as you have placed one counter.",
    )


TOPIC = Topic(
    "rules",
    easy=[count_round, a_label, paint_a_line],
    medium=[when_is_it_won, a_new_board],
    hard=[flip_a_shape, let_it_fall],
    worksheet=[(a_label, "table"), (when_is_it_won, "predict", "early-return"), (flip_a_shape, "click")],
)
