from loopboard.checking import Case, Exercise, Wrong

TITLE = "04 · Ask until valid"

GOOD = ["4", "5", "8", "10", "12", "25", "100"]
BAD = ["3", "0", "2", "1", "-1", "-5", "abc", "", "4.5", "4 5", "5x", "-", "four"]

EXERCISES = [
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
]
