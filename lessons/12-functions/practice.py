"""Generators for %practice functions, and for the lesson's worksheets."""

from loopboard.checking import PRINTED, every
from loopboard.practice import Drill, Topic, boards, indented, lists, squares, swap, wiped

NAMES = ["scores", "prices", "ages", "heights"]
TESTS = [(">", "more than", ">="), ("<", "less than", "<=")]


def hand_it_back(dice):
    function, first, second = dice.choice(
        [("fare", "miles", "bags"), ("points", "wins", "draws"), ("cost", "adults", "children")]
    )
    big, small = dice.randint(4, 6), dice.randint(2, 3)
    formula = f"{big} * {first} + {small} * {second}"
    return Drill(
        "Hand an answer back",
        f"`{function}({first}, {second})` returns {big} times `{first}`, plus {small} times `{second}`.",
        f"""
        def {function}({first}, {second}):
            return {formula}
        """,
        function=function,
        cases=every(**{first: range(1, 6), second: range(1, 6)}),
        slips=[
            swap("no-result", f"return {formula}", f"print({formula})"),
            swap("wrong-order", f"({first}, {second})", f"({second}, {first})"),
        ],
        hint="`print` shows a value. `return` hands it to the caller.",
    )


def a_yes_or_no(dice):
    function, name, test, close, words = dice.choice(
        [
            ("is_high", "row", "<", "<=", "less than"),
            ("is_low", "row", ">", ">=", "more than"),
            ("is_left", "col", "<", "<=", "less than"),
            ("is_right", "col", ">", ">=", "more than"),
        ]
    )
    edge = dice.randint(1, 2)
    return Drill(
        "A yes or a no",
        f"`{function}(row, col)` returns `True` if `{name}` is {words} {edge}, and otherwise `False`.",
        f"""
        def {function}(row, col):
            if {name} {test} {edge}:
                return True
            return False
        """,
        function=function,
        cases=every(row=range(4), col=range(4)),
        click="true",
        slips=[
            swap("swapped-row-col", "(row, col)", "(col, row)"),
            swap("off-by-one", f"{name} {test}", f"{name} {close}"),
            indented("no-result", "return False", 1),
        ],
        hint="Values go to the parameters in order. Every way through needs a `return`.",
    )


def return_after_the_loop(dice):
    name, edge, (test, words, close) = dice.choice(NAMES), dice.randint(4, 6), dice.choice(TESTS)
    return Drill(
        "Return after the loop",
        f"`total_of({name})` returns the sum of the items that are {words} {edge}.",
        f"""
        def total_of({name}):
            total = 0
            for item in {name}:
                if item {test} {edge}:
                    total += item
            return total
        """,
        function="total_of",
        cases=[{name: items} for items in lists(dice, range(1, 10))],
        columns=["item", "total"],
        slips=[
            indented("early-return", "return total", 1),
            swap("no-result", "return total", "print(total)"),
            swap("off-by-one", f"item {test}", f"item {close}"),
        ],
        hint="`return` ends the function at once, so it must wait until the loop is over.",
    )


def leave_early(dice):
    name, edge, (test, words, close) = dice.choice(NAMES), dice.randint(4, 6), dice.choice(TESTS)
    values = [edge, *range(1, 10), *([1, 2, 3] if test == ">" else [7, 8, 9])]
    return Drill(
        "Leave early",
        f"`first_place({name})` returns the index of the first item that is {words} {edge}, "
        "or -1 if there is none.",
        f"""
        def first_place({name}):
            for i in range(len({name})):
                if {name}[i] {test} {edge}:
                    return i
            return -1
        """,
        function="first_place",
        cases=[{name: items} for items in lists(dice, values)],
        click="visited",
        slips=[
            wiped("return i", "return -1", "early-return"),
            swap("index-for-item", "return i", f"return {name}[i]"),
            swap("off-by-one", f"{test} {edge}", f"{close} {edge}"),
        ],
        hint="One item can say yes. Only the whole loop can say no.",
    )


def whose_variable(dice):
    name, extra = dice.choice(["score", "lives", "coins"]), dice.randint(2, 9)
    return Drill(
        "Whose variable is it?",
        "",
        f"""
        def add_to({name}, line):
            {name} += {extra}
            line[0] += {extra}

        {name} = {dice.randint(1, 9)}
        line = [{dice.randint(1, 9)}, {dice.randint(1, 9)}]
        add_to({name}, line)
        print({name}, line)
        """,
        result=PRINTED,
        slips=[
            swap(None, f"print({name},", f"print({name} + {extra},"),
            swap("aliased-rows", f"\nadd_to({name}, line)", f"\nadd_to({name}, line.copy())"),
        ],
    )


def change_the_callers(dice):
    name, edge = dice.choice(NAMES), dice.randint(4, 6)
    function, test, words = dice.choice([("cap", ">", "more than"), ("lift", "<", "less than")])
    return Drill(
        "Change the caller's list",
        f"`{function}({name})` changes each item that is {words} {edge} to {edge}, "
        "in the list that it is given.",
        f"""
        def {function}({name}):
            for i in range(len({name})):
                item = {name}[i]
                if item {test} {edge}:
                    {name}[i] = {edge}
        """,
        function=function,
        result=name,
        cases=[{name: items} for items in lists(dice, range(1, 10))],
        click="visited",
        slips=[
            swap("value-not-stored", f"{name}[i] = {edge}", f"item = {edge}"),
            swap("off-by-one", "range(", "range(1, "),
        ],
        hint="Setting a variable doesn't change the list. Assign to a place in it.",
    )


def search_a_board(dice):
    mark = dice.choice("QXO")
    function, answer, nothing, words = dice.choice(
        [
            ("row_of", "r", "-1", "row"),
            ("column_of", "c", "-1", "column"),
            ("place_of", "[r, c]", "[]", "`[row, column]`"),
        ]
    )
    return Drill(
        "Leave two loops at once",
        f'`{function}(board)` returns the {words} of the first `"{mark}"`, '
        f"going row by row; or `{nothing}` if there is none.",
        f"""
        def {function}(board):
            for r in range(len(board)):
                for c in range(len(board[r])):
                    if board[r][c] == "{mark}":
                        return {answer}
            return {nothing}
        """,
        function=function,
        cases=[{"board": board} for board in boards(dice, "****" + mark)],
        click="visited",
        columns=["r", "c"],
        slips=[
            indented("early-return", f"return {nothing}", 1),
            indented("early-return", f"return {nothing}", 2),
            swap("swapped-row-col", "len(board[r])", "len(board)"),
        ],
        hint="`return` leaves both loops. Give up only when both have finished.",
    )


def one_calls_another(dice):
    mark, least = dice.choice("QXO"), dice.randint(1, 2)
    return Drill(
        "One function calls another",
        f'`is_busy(board, row, col)` returns whether the square holds `"*"` and its row has at least {least} '
        f'of `"{mark}"`. You may write a second function to count them.',
        f"""
        def is_busy(board, row, col):
            return board[row][col] == "*" and marks_in(board[row]) >= {least}

        def marks_in(line):
            count = 0
            for square in line:
                if square == "{mark}":
                    count += 1
            return count
        """,
        function="is_busy",
        cases=squares(boards(dice, "**" + mark, [(2, 3), (3, 3), (3, 4), (4, 3)], each=3)),
        click="true",
        slips=[
            indented("early-return", "return count", 1),
            swap("swapped-row-col", "marks_in(board[row])", "marks_in(board[col])"),
            swap("no-result", "return count", "print(count)"),
        ],
        hint="Give each function one job, and make sure that each returns its answer.",
    )


def a_new_list(dice):
    name, times = dice.choice(NAMES), dice.randint(2, 3)
    return Drill(
        "Leave the caller's list alone",
        f"`running({name})` returns a new list. Each of its items is {times} times the sum of `{name}` up to "
        "that index, included.",
        f"""
        def running({name}):
            totals = []
            total = 0
            for item in {name}:
                total += item
                totals.append({times} * total)
            return totals
        """,
        function="running",
        cases=[{name: items} for items in lists(dice, range(1, 6))],
        columns=["item", "total"],
        slips=[
            indented("early-return", "return totals", 1),
            swap("wrong-formula", "total += item", "total = item"),
            swap("no-result", "return totals", "print(totals)"),
        ],
        hint="Keep a running total, build a list from it, and return the list at the very end.",
    )


TOPIC = Topic(
    "functions",
    easy=[hand_it_back, a_yes_or_no, return_after_the_loop],
    medium=[leave_early, whose_variable, change_the_callers],
    hard=[search_a_board, one_calls_another, a_new_list],
    worksheet=[
        (leave_early, "predict", "early-return"),
        (whose_variable, "predict"),
        (search_a_board, "click"),
    ],
)
