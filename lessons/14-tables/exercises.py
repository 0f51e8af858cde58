import random

from loopboard.checking import ClickCells, Exercise, FixTheBug, Predict, Wrong

TITLE = "14 · Tables"
INTRODUCES = ["Div", "round"]


def tables():
    yield from ([[1, 2], [3, 4]], [[1, 2, 6], [4, 4, 7]], [[5, 2], [0, 9], [7, 4]], [[3, 9], [9, 1]])
    yield from ([[-7, -2, -5], [-4, -8, -3]], [[8, 1, 8], [2, 8, 3]], [[6]], [[2, 7, 3]], [[4], [9], [1]])
    dice = random.Random(14)
    for rows, cols in [(3, 3), (3, 4), (4, 3), (2, 6), (5, 5)]:
        for low, high in [(0, 9), (-30, -1), (-2000, 45000)]:
            yield [[dice.randint(low, high) for _ in range(cols)] for _ in range(rows)]


TABLES = [{"table": table} for table in tables()]

EXERCISES = [
    Exercise(
        "table-total",
        "Add up a whole table",
        cases=TABLES,
        result="total",
        stub="""
            total = ...
            for r in range(len(table)):
                for c in range(len(table[r])):
                    total += ...
        """,
        solution="""
            total = 0
            for r in range(len(table)):
                for c in range(len(table[r])):
                    total += table[r][c]
        """,
        hints=[
            "What is the total before you have added anything?",
            "The loops give you a row, `r`, and a column, `c`. Add the number that is there.",
            "A square takes two pairs of brackets, with the row in the first.",
        ],
    ),
    Exercise(
        "row-totals",
        "A total for each row",
        cases=TABLES,
        result="totals",
        stub="""
            totals = []
            for r in range(len(table)):
                ...  # add up row r, then append its total
        """,
        solution="""
            totals = []
            for r in range(len(table)):
                total = 0
                for c in range(len(table[r])):
                    total += table[r][c]
                totals.append(total)
        """,
        hints=[
            "Each row has three stages: start a total, add the row's numbers, and keep the answer.",
            "The total goes back to 0 once a row: inside the outer loop, and above the inner one.",
            "`totals.append(total)` also runs once a row. Line it up with the inner `for`, after that loop.",
        ],
        plays="spreadsheet.row_totals",
    ),
    ClickCells(
        "down-the-columns",
        "Columns on the outside",
        given={"table": [[5, 8, 2], [7, 1, 6]]},
        code="""
            for c in range(1, 3):
                for r in range(2):
                    print(table[r][c])
        """,
        hints=["`c` starts at 1, and waits there while `r` goes through all its values."],
        why="The inner loop goes down one column before the outer loop moves to the next.",
    ),
    Exercise(
        "column-sums",
        "A total for each column",
        cases=TABLES,
        result="totals",
        solution="""
            totals = []
            for c in range(len(table[0])):
                total = 0
                for r in range(len(table)):
                    total += table[r][c]
                totals.append(total)
        """,
        hints=[
            "You want one answer for each column, so the outer loop chooses a column.",
            "There are `len(table[0])` columns. Each has `len(table)` numbers in it.",
            "For each column: set a total to 0, add `table[r][c]` for each row, and append the total.",
        ],
        plays="spreadsheet.column_totals",
    ),
    Predict(
        "average-guess",
        "The average of a column",
        given={"table": [[2, 9, 1], [6, 3, 5]]},
        code="""
            total = 0
            for r in range(len(table)):
                total += table[r][0]
            print(total / len(table))
        """,
        wrong={
            "4": "That is the right amount, but `/` always gives a float, which prints with a decimal point.",
            "6.0": "That is half of row 0's total. Here the row moves, so the loop goes down column 0.",
            "8.0": "That is the total. It is then divided by the number of rows.",
        },
        why="A column has one number from each row, so its total is divided by `len(table)`.",
    ),
    FixTheBug(
        "row-averages",
        "The average of each row",
        cases=TABLES,
        result="averages",
        solution="""
            averages = []
            for line in table:
                total = 0
                for number in line:
                    total += number
                averages.append(total / len(line))
        """,
        hints=[
            "The totals are right. Look at what they are divided by.",
            "How many numbers went into one row's total?",
            "`len(table)` is the number of rows. You need the length of this row.",
        ],
        wrong=[Wrong(None, "len(table))", "len(line))")],
    ),
    Predict(
        "best-from-zero",
        "Starting the best at 0",
        given={"table": [[-8, -3], [-5, -9]]},
        code="""
            best = 0
            for line in table:
                for number in line:
                    if number > best:
                        best = number
            print(best)
        """,
        wrong={
            "-3": "That is the largest number in the table. But is `-3 > 0`?",
            "-9": "`best` changes only when a number is greater than it, and -9 is less than 0.",
            "-8": "`best` starts at 0 here, and not at the first square.",
        },
        why="Nothing beats 0, so the answer is a number that isn't in the table at all.",
    ),
    Exercise(
        "largest-cell",
        "Where is the largest?",
        cases=TABLES,
        result=("best_row", "best_col"),
        solution="""
            best = table[0][0]
            best_row = 0
            best_col = 0
            for r in range(len(table)):
                for c in range(len(table[r])):
                    if table[r][c] > best:
                        best = table[r][c]
                        best_row = r
                        best_col = c
        """,
        hints=[
            "Keep three variables: the best number so far, its row and its column.",
            "Start all three from the square (0, 0), above both loops. It may turn out to be the largest.",
            "Change all three inside the same `if`. With `>`, a later tie doesn't replace the first.",
        ],
        plays="spreadsheet.largest",
    ),
    Exercise(
        "transpose-table",
        "Rows become columns",
        cases=TABLES,
        result="new_table",
        solution="""
            new_table = []
            for c in range(len(table[0])):
                line = []
                for r in range(len(table)):
                    line.append(table[r][c])
                new_table.append(line)
        """,
        hints=[
            "You want one new row for each old column, so the outer loop chooses a column.",
            "Inside it, start an empty list, and go down the column, appending each number.",
            "When the inner loop has finished, append that list to `new_table`.",
        ],
        plays="spreadsheet.transposed",
    ),
    Exercise(
        "table-changes",
        "How much did it rise?",
        cases=[case for case in TABLES if len(case["table"][0]) > 1],
        result="changes",
        solution="""
            changes = []
            for r in range(len(table)):
                line = []
                for c in range(1, len(table[r])):
                    line.append(table[r][c] - table[r][c - 1])
                changes.append(line)
        """,
        hints=[
            "Build a new row for each row of `table`.",
            "Column 0 has nothing on its left, so start the inner loop at 1.",
            "The number on the left of `table[r][c]` is `table[r][c - 1]`.",
        ],
        extra=True,
    ),
]
