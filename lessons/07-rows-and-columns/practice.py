"""Generators for %practice rows-and-columns, and for the lesson's worksheets."""

from loopboard.practice import Drill, Topic, boards, indented, moved, squares, swap, wiped

SHAPES = [(2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 5), (5, 4)]
BOARDS = [("board", "Q"), ("seats", "X"), ("field", "T"), ("sea", "S")]


class Line:
    """The words and the code for a scan of a row, or else of a column."""

    def __init__(self, dice, name):
        self.name, self.is_row = name, dice.random() < 0.5
        row = ("row", "row", "c", f"len({name}[0])", f"{name}[row][c]", f"{name}[c][row]")
        column = ("column", "col", "r", f"len({name})", f"{name}[r][col]", f"{name}[col][r]")
        self.word, self.still, self.moving, self.length, self.square, self.turned = (
            row if self.is_row else column
        )
        self.other_length = (column if self.is_row else row)[3]
        self.loop = f"for {self.moving} in range({self.length}):"
        self.words = f"{self.word} `{self.still}` of `{name}`"

    def cases(self, dice, values):
        return [
            {self.name: board, self.still: place}
            for board in boards(dice, values, SHAPES, each=3)
            for place in range(len(board) if self.is_row else len(board[0]))
        ]


def add_a_line(dice):
    line = Line(dice, dice.choice(["visits", "sales", "rain", "goals"]))
    return Drill(
        f"Add up a {line.word}",
        f"Set `total` to the sum of {line.words}.",
        f"""
        total = 0
        {line.loop}
            total += {line.square}
        """,
        cases=line.cases(dice, range(1, 10)),
        result="total",
        click="visited",
        columns=[line.moving, "total"],
        slips=[
            swap("swapped-row-col", line.square, line.turned),
            swap("swapped-row-col", line.length, line.other_length),
            swap("off-by-one", "range(", "range(1, "),
        ],
        hint="Scan a line: one number stays still, and the other moves.",
    )


def any_in_a_line(dice):
    name, mark = dice.choice(BOARDS)
    line = Line(dice, name)
    return Drill(
        f"Is there one in the {line.word}?",
        f'Set `found` to whether there is any `"{mark}"` in {line.words}: `True` or `False`.',
        f"""
        found = False
        {line.loop}
            if {line.square} == "{mark}":
                found = True
        """,
        cases=line.cases(dice, "***" + mark),
        result="found",
        click="visited",
        columns=[line.moving, "found"],
        slips=[wiped("found = True", "found = False"), swap("swapped-row-col", line.square, line.turned)],
        hint="One square is proof. No later square should lower the flag.",
    )


def all_in_a_line(dice):
    line, least = Line(dice, dice.choice(["marks", "stock", "stars"])), dice.randint(3, 5)
    return Drill(
        f"The whole {line.word}",
        f"Set `good` to whether every number in {line.words} is at least {least}: `True` or `False`.",
        f"""
        good = True
        {line.loop}
            if {line.square} < {least}:
                good = False
        """,
        cases=line.cases(dice, range(least - 1, least + 4)),
        result="good",
        columns=[line.moving, "good"],
        slips=[
            wiped("good = False", "good = True"),
            swap("off-by-one", f"< {least}", f"<= {least}"),
            swap("swapped-row-col", line.square, line.turned),
        ],
        hint="Trust the line at first. One bad number spoils it.",
    )


def first_in_a_line(dice):
    name, mark = dice.choice(BOARDS)
    line = Line(dice, name)
    return Drill(
        "How far is it clear?",
        f'Set `clear` to how many squares come before the first `"{mark}"` in {line.words}, from the '
        f"{'left' if line.is_row else 'top'}. If there is none, they all count.",
        f"""
        clear = 0
        {line.loop}
            if {line.square} == "{mark}":
                break
            clear += 1
        """,
        cases=line.cases(dice, "***" + mark),
        result="clear",
        click="visited",
        columns=[line.moving, "clear"],
        slips=[
            moved("off-by-one", "clear += 1", into=line.loop),
            swap("swapped-row-col", line.square, line.turned),
            indented(None, "clear += 1", -1),
        ],
        hint="Look first. Count the square only if you didn't have to stop.",
    )


def both_lines(dice):
    name, mark = dice.choice(BOARDS)
    word, joined, other = dice.choice(
        [("both its row and its column", "and", "or"), ("its row or its column", "or", "and")]
    )
    some = boards(dice, "*****" + mark, SHAPES[:5], each=3)
    return Drill(
        "Two scans, one answer",
        f'Set `seen` to whether the square at `row`, `col` has any `"{mark}"` in {word}: `True` or `False`. '
        "One on the square itself is in both.",
        f"""
        in_column = False
        for r in range(len({name})):
            if {name}[r][col] == "{mark}":
                in_column = True
        seen = in_column {joined} "{mark}" in {name}[row]
        """,
        cases=squares(some, name),
        result="seen",
        click="true",
        slips=[
            swap("wrong-condition", f"in_column {joined} ", f"in_column {other} "),
            wiped("in_column = True", "in_column = False"),
            swap("swapped-row-col", f"in {name}[row]", f"in {name}[col]"),
        ],
        hint="A row is a list, so `in` works on it. A column needs a scan.",
    )


def every_line(dice):
    name, mark = dice.choice(BOARDS)
    least = dice.randint(1, 2)
    return Drill(
        "Scan every column",
        f'Set `busy` to a list of the columns of `{name}` in which `"{mark}"` appears at least '
        f"{'once' if least == 1 else 'twice'}, from the left.",
        f"""
        busy = []
        for c in range(len({name}[0])):
            count = 0
            for r in range(len({name})):
                if {name}[r][c] == "{mark}":
                    count += 1
            if count >= {least}:
                busy.append(c)
        """,
        cases=[{name: board} for board in boards(dice, "**" + mark * least)],
        result="busy",
        click="visited",
        columns=["c", "r", "count"],
        slips=[
            moved("not-reset", "count = 0", above="busy = []"),
            swap("swapped-row-col", "[r][c]", "[c][r]"),
            swap("off-by-one", "count >=", "count >"),
        ],
        hint="The outer loop chooses a column. Each scan needs a fresh count.",
    )


def best_of_its_line(dice):
    name = dice.choice(["heights", "scores", "prices"])
    line = Line(dice, name)
    word, test = dice.choice([("bigger", ">"), ("smaller", "<")])
    return Drill(
        f"Unbeaten in its {line.word}",
        f"Set `best` to `True` if no number in {line.words} is {word} than the one at `row`, `col`. "
        "Otherwise it is `False`.",
        f"""
        best = True
        {line.loop}
            if {line.square} {test} {name}[row][col]:
                best = False
        """,
        cases=squares(boards(dice, range(1, 10), SHAPES[:5], each=2), name),
        result="best",
        click="true",
        columns=[line.moving, "best"],
        slips=[
            wiped("best = False", "best = True"),
            swap("off-by-one", f"] {test} ", f"] {test}= "),
            swap("swapped-row-col", line.length, line.other_length),
        ],
        hint="The scan meets the square itself too, and it doesn't beat itself.",
    )


TOPIC = Topic(
    "rows-and-columns",
    easy=[add_a_line, any_in_a_line],
    medium=[all_in_a_line, first_in_a_line],
    hard=[both_lines, every_line, best_of_its_line],
    worksheet=[
        (any_in_a_line, "table", "flag-overwritten"),
        (every_line, "click"),
        (first_in_a_line, "predict"),
    ],
)
