import itertools

from loopboard.checking import Case, Choose, Exercise, FixTheBug, Wrong, every, grid

TITLE = "08b · A whole program"
INTRODUCES = []

WIN = "rrdlldrr"


def drives():
    for picture in ("M## ### ###", ".M# ### ###", "..# #M# ###", "... #.M ##.", "... ... .M#"):
        board = grid(picture)
        squares = list(itertools.product(range(3), range(3)))
        row, col = next((r, c) for r, c in squares if board[r][c] == "M")
        for to_row, to_col in squares:
            if abs(to_row - row) + abs(to_col - col) == 1:
                start = {"board": board, "row": row, "col": col, "grass": picture.count("#")}
                yield start | {"to_row": to_row, "to_col": to_col}


def routes():
    yield {"board": grid("MO ##"), "route": list("rdd")}
    for picture in ("M#", "M # #", "M#O #O# ###", "M### O#O#", "M# ## O# ##"):
        for route in ("", "u", "l", "rrrr", "dddd", "rdlu", "rdrdlluu", "ddrruull", "rllrduud", "rrrdldru"):
            yield {"board": grid(picture), "route": list(route)}


EXERCISES = [
    Choose(
        "next-stage",
        "What to do next",
        question="You have added five lines, and the game now goes wrong. What is the best next move?",
        right="Look at those five lines, and get this stage working",
        wrong={
            "Write the rest, and mend everything at the end": (
                "Then this fault could be anywhere, and new ones would be mixed up with it."
            ),
            "Delete the file, and start again": "That throws away all the stages that worked.",
            "Change things until it seems better": "That often adds a second fault. Find the cause first.",
        },
        why="A small stage leaves a fault few places to hide.",
    ),
    Exercise(
        "next-square",
        "The next square",
        cases=every(row=[1, 0, 2], col=[1, 0, 2], move=["l", "r", "u", "d"]),
        result=("to_row", "to_col"),
        stub="""
            to_row = row
            to_col = col
            if move == "u":
                to_row -= 1
            # Add an elif for each of the other three moves
        """,
        solution="""
            to_row = row
            to_col = col
            if move == "u":
                to_row -= 1
            elif move == "d":
                to_row += 1
            elif move == "l":
                to_col -= 1
            elif move == "r":
                to_col += 1
        """,
        hints=[
            "Each move changes just one of the two numbers, by 1.",
            "Up and down change the row. Left and right change the column.",
            'Down is `elif move == "d":`, with `to_row += 1` under it. Left takes 1 from `to_col`.',
        ],
        wrong=[
            Wrong(
                "wrong-direction",
                '"r":\n    to_col -= 1\nelif move == "l"',
                '"l":\n    to_col -= 1\nelif move == "r"',
                why="Left and right are swapped. Columns count up towards the right.",
            )
        ],
    ),
    Choose(
        "read-traceback",
        "Where did it come from?",
        question=(
            "This program stops on its last line, with `TypeError: '<' not supported between instances of "
            "'str' and 'int'`. A `str` is text, and an `int` is a whole number. Which line should change?"
        ),
        code="""
            size = input("How big is the lawn? ")
            print("A lawn of size", size)
            too_small = size < 2
        """,
        typed=["3"],
        right="The first, which leaves size as text",
        wrong={
            "The last, because that is where it stopped": (
                "That is where Python noticed. Comparing a size with 2 is sensible. Why is `size` text?"
            ),
            "The middle one, which prints size": "Printing a variable doesn't change it.",
        },
        why="The last line only met the bad value. The first made it, and needs `int`.",
    ),
    FixTheBug(
        "mow-square",
        "Count only long grass",
        cases=drives,
        result=("board", "grass"),
        solution="""
            if board[to_row][to_col] == "#":
                grass -= 1
            board[row][col] = "."
            row = to_row
            col = to_col
            board[row][col] = "M"
        """,
        hints=[
            "`grass -= 1` needs an `if`.",
            'Once the `"M"` is written, you can no longer tell what was on that square.',
            'Test `board[to_row][to_col] == "#"` first, above the other four lines.',
        ],
        wrong=[
            Wrong(
                "counter-drift",
                """
                board[row][col] = "."
                row = to_row
                col = to_col
                board[row][col] = "M"
                grass -= 1
                """,
                why="`grass` goes down even when the square was mown already.",
            ),
            Wrong(
                "wrong-order",
                """
                board[row][col] = "."
                row = to_row
                col = to_col
                board[row][col] = "M"
                if board[row][col] == "#":
                    grass -= 1
                """,
                why="`grass` never goes down. Look at the next square before the mower is written on it.",
            ),
        ],
    ),
    Choose(
        "print-clue",
        "Follow the clue",
        question=(
            "In another game, each coin should add 1 to `score`. You print it after each turn, and pick up a "
            "coin every time. It shows 1, 2, 3, 1, 2. Which turn do you step through?"
        ),
        right="The fourth",
        wrong={
            "The first": "After one coin, 1 is right. The fault hasn't shown itself yet.",
            "The third": "After three coins, 3 is right.",
            "The fifth": "Its 2 is wrong, but only because it began with a wrong score. It added 1 properly.",
        },
        why="It is the first turn that begins with a true value and ends with a false one.",
    ),
    Exercise(
        "read-move",
        "Ask for a move",
        cases=[
            *(Case({}, [good]) for good in ("u", "d", "l", "r", "D", " l ")),
            *(Case({}, [bad, " R"]) for bad in ("x", "", "up", "ud", "3")),
            Case({}, ["x", "y", "z", "u"]),
        ],
        result="move",
        solution="""
            move = ""
            while move not in ["u", "d", "l", "r"]:
                move = input("Move: ").strip().lower()
        """,
        hints=[
            "Start with a bad answer of your own, so that the loop has to ask.",
            "An answer is bad if it is `not in` a list of the four good ones.",
            "Ask inside the loop, and tidy the answer with `.strip().lower()`.",
        ],
        wrong=[Wrong("asks-once", "if move", "while move")],
    ),
    Exercise(
        "mower-game",
        "The whole game",
        cases=[
            Case({}, list(typed))
            for typed in (
                WIN,
                f"u{WIN}",
                f"x{WIN}",
                "ddruurdd",
                f"rl{WIN}",
                "lrrrdddlllur",
                "dudrrullddrr",
                WIN.upper(),
            )
        ],
        result=("board", "moves"),
        solution="""
            print("Mow the lawn! Type u, d, l or r to drive.")

            # Set up the lawn
            board = []
            for r in range(3):
                board.append(["#"] * 3)
            row = 0
            col = 0
            board[row][col] = "M"
            moves = 0

            grass = 8
            while grass > 0:
                # Show the lawn
                for r in range(3):
                    print(" ".join(board[r]))

                # Ask for a move
                move = ""
                while move not in ["u", "d", "l", "r"]:
                    move = input("Move: ").strip().lower()

                # Work out the next square
                to_row = row
                to_col = col
                if move == "u":
                    to_row -= 1
                elif move == "d":
                    to_row += 1
                elif move == "l":
                    to_col -= 1
                elif move == "r":
                    to_col += 1

                # Drive there
                if 0 <= to_row < 3 and 0 <= to_col < 3:
                    if board[to_row][to_col] == "#":
                        grass -= 1
                    board[row][col] = "."
                    row = to_row
                    col = to_col
                    board[row][col] = "M"
                    moves += 1
                else:
                    print("Mind the fence!")
            print("All mown in", moves, "moves!")
        """,
        hints=[
            "A counter has three places: where it starts, where it goes up, and where it is used.",
            "It starts once, above the `while`, and is printed once, below it.",
            "It goes up where the mower really drives: inside the edge test, but outside the test for grass.",
        ],
        wrong=[
            Wrong(
                "wrong-count",
                'moves += 1\n        print("Mind the fence!")',
                'print("Mind the fence!")',
                why="A bump into the fence is counted as a move.",
            )
        ],
    ),
    Exercise(
        "count-bumps",
        "Rocks on the lawn",
        cases=routes,
        result="bumps",
        solution="""
            bumps = 0
            row = 0
            col = 0
            for move in route:
                r = row
                c = col
                if move == "u":
                    r -= 1
                elif move == "d":
                    r += 1
                elif move == "l":
                    c -= 1
                else:
                    c += 1
                if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] != "O":
                    row = r
                    col = c
                else:
                    bumps += 1
        """,
        hints=[
            "A `for` over `route` takes the place of the `while` and the `input`.",
            "Work out the next square, but change `row` and `col` only if the mower can go there.",
            "Test the edge first, with `len(board)` and `len(board[0])`. Only then look for a rock.",
        ],
        wrong=[Wrong("index-error", "c <= len(board[0])", "c < len(board[0])")],
        extra=True,
    ),
]
