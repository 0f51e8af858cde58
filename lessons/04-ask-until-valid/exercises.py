from loopboard.checking import Case, Exercise, FixTheBug, OrderLines, Predict, Wrong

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
    Exercise(
        "read-age",
        "Age next birthday",
        cases=[Case(typed=[age]) for age in ("17", "9", "0", "40", "99")],
        result="next_age",
        stub="""
            text = input("How old are you? ")
            next_age = ...  # replace the dots
        """,
        solution="""
            text = input("How old are you? ")
            next_age = int(text) + 1
        """,
        hints=[
            'The first line has already asked. `text` holds something like `"17"`, with quotes.',
            "Python can't add 1 to text. It needs a number.",
            "Turn `text` into a number with `int`, and add 1 outside its brackets.",
        ],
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
        hints=[
            "Try to think of a number that makes the loop's test `True`.",
            "A row is bad if it is too small. It is also bad if it is too big. Must it be both?",
            "Only the word that joins the two comparisons needs to change.",
        ],
        wrong=[Wrong("wrong-condition", " and ", " or "), Wrong("asks-once", "if", "while")],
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
    Exercise(
        "count-guesses",
        "Count the guesses",
        cases=[
            Case({"secret": int(guesses[-1])}, list(guesses))
            for guesses in ("37", "7", "1", "9", "84", "21", "195", "5552", "013456789")
        ],
        result="tries",
        stub="""
            tries = 0
            guess = 0  # a wrong guess, to get into the loop
            # Loop while the guess is wrong.
        """,
        solution="""
            tries = 0
            guess = 0
            while guess != secret:
                guess = int(input("Your guess: "))
                tries += 1
        """,
        hints=[
            "The `while` test describes a bad answer: a guess that is different from `secret`.",
            "In the body, read a new `guess`. It needs `int`, since `secret` is a number.",
            "Each pass is one guess, so each pass adds 1 to `tries`.",
        ],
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
    Exercise(
        "read-or-zero",
        "A number, or else 0",
        cases=[Case(typed=[line]) for line in ("3", "three", "12", "", "2.5", "0", "-1", "1 2")],
        result="tickets",
        stub="""
            text = input("How many tickets? ")
            try:
                ...  # the line that may fail
            except ValueError:
                ...  # what to do if it does
        """,
        solution="""
            text = input("How many tickets? ")
            try:
                tickets = int(text)
            except ValueError:
                tickets = 0
        """,
        hints=[
            "Both gaps set `tickets`. There is no loop.",
            "In the `try`, turn `text` into a number, and store it.",
            "If that fails, nothing is stored. So the `except` must give `tickets` its value.",
        ],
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
            "Loop until you have a good answer. Keep a `valid` flag, or start `n` too small.",
            "Inside the loop, ask with `input()` and convert with `int()`.",
            '`int("abc")` is a `ValueError`. Put that line in a `try`, so the loop can go round again.',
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
        "read-duration",
        "How long is the film?",
        cases=[Case(typed=[line]) for line in ("2 30", "2:30", "1 5", "0:45", "3 0", "10:15", "1:05")],
        result="minutes",
        stub="""
            text = input("Hours and minutes: ")
            # Turn any colon into a space, split, and work out the minutes.
        """,
        solution="""
            text = input("Hours and minutes: ")
            text = text.replace(":", " ")
            parts = text.split()
            minutes = int(parts[0]) * 60 + int(parts[1])
        """,
        hints=[
            "`replace` does no harm when there is no colon, so you need no `if`. Store what it gives.",
            "Split the text into `parts`. Then `parts[0]` is the hours, and `parts[1]` is the minutes.",
            "Each piece needs `int` before you do sums with it. An hour is 60 minutes.",
        ],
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
                text = input("Row and column: ")
                text = text.replace(",", " ")
                parts = text.split()
                if len(parts) == 2:
                    try:
                        row = int(parts[0])
                        col = int(parts[1])
                        valid = 0 <= row < n and 0 <= col < n
                    except ValueError:
                        print("Whole numbers, please.")
        """,
        hints=[
            "It has the same three gates as the time: two pieces, both whole numbers, both in range.",
            'Before you split, turn the commas into spaces with `text.replace(",", " ")`. Store that.',
            "The last gate is your `on-board` test from lesson 01. Store its answer in the flag.",
        ],
        wrong=[
            Wrong("wrong-condition", "row < n", "0 <= row < n"),
            Wrong("wrong-condition", "text", 'text.replace(",", " ")'),
        ],
    ),
    Exercise(
        "add-until-done",
        "Add until done",
        cases=[
            Case(typed=[*lines, "done"])
            for lines in (["4", "oops", "6"], ["5"], ["x"], ["2", "2", "3"], ["0", "", "-3", "1.5", "10"])
        ],
        result="total",
        solution="""
            total = 0
            text = input("A number, or done: ")
            while text != "done":
                try:
                    total += int(text)
                except ValueError:
                    print("Skipped.")
                text = input("A number, or done: ")
        """,
        hints=[
            "Add up, in a `while`. Keep each line as text until you know that it isn't `done`.",
            "Ask once before the loop, and again as the last line of its body.",
            "Put the adding in a `try`. Ask after the `except` block, so that it always happens.",
        ],
        extra=True,
    ),
]
