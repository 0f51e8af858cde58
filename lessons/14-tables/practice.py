"""Generators for %practice tables, and for the lesson's worksheets."""

from loopboard.practice import Drill, Topic, boards, indented, missing, moved, squares, swap

# A table's name, and what each row and each column stands for.
TABLES = [
    ("sales", "shop", "day"),
    ("marks", "pupil", "test"),
    ("rain", "town", "month"),
    ("goals", "team", "week"),
]
DIGITS = range(1, 10)
BIG = [(3, 3), (3, 4), (4, 3)]


def a_table(dice):
    name, row, column = dice.choice(TABLES)
    return name, row, column, f"`{name}` has a row for each {row}, and a column for each {column}."


def cases(dice, name, *shapes):
    return [{name: table} for table in boards(dice, DIGITS, *shapes)]


def one_column(dice):
    name, _, column, about = a_table(dice)
    col, edge = dice.randint(0, 2), dice.randint(3, 6)
    return Drill(
        f"One {column}",
        f"{about} Set `count` to how many numbers of {column} {col} are more than {edge}.",
        f"""
        count = 0
        for r in range(len({name})):
            if {name}[r][{col}] > {edge}:
                count += 1
        """,
        cases=cases(dice, name, [(2, 3), *BIG, (5, 3)]),
        result="count",
        click="visited",
        columns=["r", "count"],
        slips=[
            swap("swapped-row-col", f"[r][{col}]", f"[{col}][r]"),
            swap("off-by-one", f"> {edge}", f">= {edge}"),
            swap("swapped-row-col", f"len({name})", f"len({name}[0])"),
        ],
        hint="The column stays still, and the row moves.",
    )


def the_gap(dice):
    name, row, _, about = a_table(dice)
    first, second = dice.sample(range(3), 2)
    return Drill(
        f"Compare two {row}s",
        f"{about} Set `gaps` to a list with a number for each column: "
        f"row {first}'s number minus row {second}'s.",
        f"""
        gaps = []
        for c in range(len({name}[0])):
            gaps.append({name}[{first}][c] - {name}[{second}][c])
        """,
        cases=cases(dice, name, [(3, 2), *BIG]),
        result="gaps",
        click="visited",
        columns=["c", "gaps"],
        slips=[
            swap("swapped-row-col", f"len({name}[0])", f"len({name})"),
            swap("swapped-row-col", f"[{second}][c]", f"[c][{second}]"),
        ],
        hint="One loop is enough: it goes along both rows together.",
    )


def good_totals(dice):
    name, row, column, about = a_table(dice)
    goal = dice.randint(9, 14)
    each, outer, inner, index = dice.choice(
        [
            (row, f"r in range(len({name}))", f"c in range(len({name}[0]))", "r"),
            (column, f"c in range(len({name}[0]))", f"r in range(len({name}))", "c"),
        ]
    )
    return Drill(
        f"A total for each {each}",
        f"{about} Set `good` to a list of the indexes of the {each}s whose total is at least {goal}, "
        "in order.",
        f"""
        good = []
        for {outer}:
            total = 0
            for {inner}:
                total += {name}[r][c]
            if total >= {goal}:
                good.append({index})
        """,
        cases=cases(dice, name),
        result="good",
        click="visited",
        columns=["r", "c", "total"],
        slips=[
            moved("not-reset", "total = 0", above="good = []"),
            swap("swapped-row-col", "[r][c]", "[c][r]"),
            swap("index-for-item", f"append({index})", "append(total)"),
        ],
        hint=f"The outer loop chooses a {each}. Its total starts again from 0.",
    )


def above_average(dice):
    name, row, _, about = a_table(dice)
    word, test = dice.choice([("above", ">"), ("below", "<")])
    return Drill(
        f"{word.title()} the {row}'s average",
        f"{about} Set `{word}` to whether the number at `row`, `col` is {word} its row's average: "
        "`True` or `False`.",
        f"""
        total = 0
        for number in {name}[row]:
            total += number
        average = total / len({name}[row])
        {word} = {name}[row][col] {test} average
        """,
        cases=squares(boards(dice, range(1, 6), [(2, 3), *BIG], each=3), name),
        result=word,
        click="true",
        columns=["number", "total"],
        slips=[
            swap("swapped-row-col", f"len({name}[row])", f"len({name})"),
            swap("off-by-one", f"{test} average", f"{test}= average"),
            swap("wrong-formula", "total += number", "total = number"),
        ],
        hint="The average is the row's total, shared among the numbers in that row.",
    )


def the_best_cell(dice):
    name, *_, about = a_table(dice)
    word, test = dice.choice([("largest", ">"), ("smallest", "<")])
    return Drill(
        f"Which row has the {word}?",
        f"{about} Set `best_row` to the row of the {word} number. If there is a tie, "
        "take the first such row.",
        f"""
        best = {name}[0][0]
        best_row = 0
        for r in range(len({name})):
            for number in {name}[r]:
                if number {test} best:
                    best = number
                    best_row = r
        """,
        cases=cases(dice, name),
        result="best_row",
        columns=["number", "best", "best_row"],
        slips=[
            missing(None, "best = number"),
            indented(None, "best_row = r", -1),
            swap("off-by-one", f"{test} best", f"{test}= best"),
        ],
        hint="Keep the best, and where it is. Both change together.",
    )


def columns_as_rows(dice):
    name, _, column, about = a_table(dice)
    first, times = dice.randint(0, 1), dice.choice([2, 10])
    return Drill(
        "Columns become rows",
        f"{about} Set `turned` to a table with a row for each {column} from {column} {first} onwards, "
        f"holding that column's numbers times {times}.",
        f"""
        turned = []
        for c in range({first}, len({name}[0])):
            line = []
            for r in range(len({name})):
                line.append({times} * {name}[r][c])
            turned.append(line)
        """,
        cases=cases(dice, name, [(2, 2), (2, 3), (3, 2), *BIG]),
        result="turned",
        click="visited",
        slips=[
            moved("not-reset", "line = []", above="turned = []"),
            swap("swapped-row-col", "[r][c]", "[c][r]"),
            indented(None, "turned.append(line)", -1),
        ],
        hint="For each column, start a new row, fill it, and add it to the new table.",
    )


TOPIC = Topic(
    "tables",
    easy=[one_column, the_gap],
    medium=[good_totals, above_average],
    hard=[the_best_cell, columns_as_rows],
    worksheet=[(good_totals, "table"), (the_best_cell, "table"), (columns_as_rows, "predict")],
)
