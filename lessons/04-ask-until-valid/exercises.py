from loopboard.checking import Case, Exercise, FillTable, FixTheBug, OrderLines, Predict, Wrong

TITLE = "04 · Ask until valid"
INTRODUCES = ["input", "int", "try", "split", "strip", "lower", "replace"]

GOOD = ["4", "5", "8", "10", "12", "25", "100"]
BAD = ["3", "0", "2", "1", "-1", "-5", "abc", "", "4.5", "4 5", "5x", "-", "four"]

EXERCISES = [
    Predict(
        "text-or-number",
        "Text or number?",
        code="""
            text = input()
            print(text == 4, int(text) == 4)
        """,
        typed=["4"],
        wrong={
            "True True": '`text` is `"4"`, with quotes. Text is never equal to a number.',
            "False False": '`int("4")` is the number 4.',
        },
        why="Turn text into a number before you compare it with one.",
    ),
    Predict(
        "lines-read",
        "When does it stop asking?",
        code="""
            n = 0
            while n <= 3:
                n = int(input())
        """,
        typed=["-5", "3", "5", "8"],
        variable="n",
        wrong={
            "0": "0 is only there to make the first test `True`, so that the loop begins.",
            "3": "`3 <= 3` is `True`, so it asks again.",
            "8": "The loop ends as soon as its test is `False`. The 8 is never read.",
        },
        why="Starting `n` at a bad value means that you write the `input` line only once.",
    ),
    OrderLines(
        "yes-or-no",
        "Ask until it is y or n",
        cases=[Case(typed=lines) for lines in (["y"], ["n"], ["what", "Y"], ["", "?", " n "])],
        result="again",
        solution="""
            answer = ""
            while answer != "y" and answer != "n":
                answer = input("Play again? ")
                answer = answer.strip().lower()
            again = answer == "y"
        """,
        hints=["Start with a bad answer. Inside the loop, ask and then tidy. Use the answer after the loop."],
    ),
    FixTheBug(
        "read-row",
        "Ask for a row",
        cases=[
            *(Case(typed=[good]) for good in "0123"),
            *(Case(typed=[bad, "2"]) for bad in ("4", "-1", "9", "12", "30")),
            Case(typed=["7", "-2", "4", "5", "0"]),
        ],
        result="row",
        solution="""
            row = int(input("Row: "))
            while row < 0 or row > 3:
                row = int(input("From 0 to 3, please: "))
        """,
        hints=["Try to think of a number that makes the loop's test `True`."],
        wrong=[Wrong("wrong-condition", " and ", " or "), Wrong("asks-once", "if", "while")],
    ),
    Exercise(
        "read-size",
        "Ask for the size",
        cases=[
            *(Case(typed=[good]) for good in GOOD),
            *(Case(typed=[bad, "4"]) for bad in BAD),
            *(Case(typed=[a, b, "6"]) for a in ("3", "abc", "-5", "") for b in ("2", "x", "", "4.5")),
            Case(typed=[*BAD, "10"]),
        ],
        result="n",
        solution="""
            n = 0
            while n <= 3:
                try:
                    n = int(input("How many queens? "))
                except ValueError:
                    print("Please type a whole number.")
        """,
        hints=[
            "Start `n` at a value that is too small, and loop while it is too small.",
            "Inside the loop, ask with `input()` and convert with `int()`.",
            '`int("abc")` raises a `ValueError`. Put that line in a `try`, so the loop can go round again.',
        ],
        wrong=[
            Wrong("wrong-condition", "n < 3", "n <= 3"),
            Wrong("asks-once", "if", "while"),
            Wrong("bad-input-crash", "except TypeError", "except ValueError"),
            Wrong("text-not-number", "input()", 'int(input("How many queens? "))'),
        ],
        plays="queens.size",
    ),
    Exercise(
        "read-position",
        "Ask for a position",
        cases=[
            *(Case({"n": 4}, [good]) for good in ("0 2", "3 0", "1,3", "2, 1")),
            *(
                Case({"n": 4}, [bad, "1 2"])
                for bad in ("4 0", "0 4", "-1 2", "2,-1", "1", "", "a b", "1 2 3")
            ),
            Case({"n": 8}, ["8 8", "x", "3", "9,0", "7,5"]),
        ],
        result=("row", "col"),
        solution="""
            valid = False
            while not valid:
                parts = input("Row and column: ").replace(",", " ").split()
                if len(parts) == 2:
                    try:
                        row = int(parts[0])
                        col = int(parts[1])
                        valid = 0 <= row < n and 0 <= col < n
                    except ValueError:
                        print("Whole numbers, please.")
        """,
        hints=["Start from the loop under Read a position.", "Replace the commas before you split."],
        wrong=[Wrong("wrong-condition", "row < n", "0 <= row < n")],
        extra=True,
    ),
]


def worksheet(dice):
    least = dice.randint(3, 6)
    code = f"""
        n = 0
        tries = 0
        while n <= {least}:
            n = int(input())
            tries += 1
    """
    typed = [*dice.sample(range(-3, least), dice.randint(1, 3)), least, least + dice.randint(1, 4)]
    lines = [str(number) for number in typed]
    return [FillTable("asking", "Ask until valid", code=code, typed=lines, columns=["n", "tries"])]
