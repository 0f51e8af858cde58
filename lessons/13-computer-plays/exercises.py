import random

from loopboard.checking import PRINTED, Choose, ClickCells, Exercise, FixTheBug, Predict, Wrong, every, grid
from loopboard.rules import queens, stratagem

TITLE = "13 · Let the computer play"
INTRODUCES = ["recursion"]


def part_filled():
    for n in (4, 5, 6):
        for first in range(n):
            board = queens.new_board(n)
            board[0][first] = "Q"
            for row in range(1, n):
                yield {"board": [list(line) for line in board], "row": row}
                free = [col for col in range(n) if queens.is_safe(board, row, col)]
                if not free:
                    break
                board[row][free[-1]] = "Q"


def endgames():
    dice = random.Random(1)
    for pieces in [2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7]:
        board = stratagem.new_board(seed=dice.randrange(100))
        while stratagem.count_pieces(board) > pieces and stratagem.legal_moves(board):
            stratagem.jump(board, *dice.choice(stratagem.legal_moves(board)))
        yield {"board": board}
        cells = dice.sample(range(12), pieces)
        yield {"board": [[4 * r + c in cells for c in range(4)] for r in range(4)]}


EXERCISES = [
    Choose(
        "dead-end",
        "What would you take back?",
        question=(
            "Queens stand at (0, 0) and (1, 2), and row 2 has no safe square. What is the smallest change?"
        ),
        given={"board": grid("Q*** **Q* **** ****")},
        right="Move the queen in row 1 to her next safe square",
        wrong={
            "Clear the board, and run the same loop again": "It would make the very same choices.",
            "Leave row 2 empty, and go on to row 3": "Four queens need all four rows.",
            "Move the queen in row 0": "It may come to that. But (1, 3) hasn't been tried yet.",
        },
        why="Undo the latest choice first. Go further back only when its options run out.",
    ),
    Exercise(
        "first-safe",
        "The first safe column",
        cases=part_filled,
        function="first_safe",
        stub="from loopboard.rules import queens\n\ndef first_safe(board, row):\n    ...",
        solution="""
            from loopboard.rules import queens

            def first_safe(board, row):
                for col in range(len(board)):
                    if queens.is_safe(board, row, col):
                        return col
                return -1
        """,
        hints=[
            "Loop over the columns, and ask `queens.is_safe` about each.",
            "At a safe one, return its number straight away.",
            "Return -1 only after the loop.",
        ],
        wrong=[
            Wrong(
                "early-return",
                "        return -1",
                "    return -1",
                why="It finds a safe square only in column 0.",
            ),
            Wrong("no-result", "", "    return -1"),
        ],
    ),
    Exercise(
        "print-from",
        "Print the rest",
        cases=[
            {"names": names, "i": i}
            for names in (["Ana", "Ben", "Cy"], ["Di"], ["Ed", "Flo", "Gus", "Hal", "Ivy"])
            for i in range(len(names) + 1)
        ],
        function="print_from",
        result=PRINTED,
        stub="""
            def print_from(names, i):
                if ...:  # the base case: no names are left
                    print("end")
                else:
                    print(names[i])
                    print_from(names, ...)
        """,
        solution="""
            def print_from(names, i):
                if i == len(names):
                    print("end")
                else:
                    print(names[i])
                    print_from(names, i + 1)
        """,
        hints=[
            "This call prints the name at `i`. At which index does the rest of the job begin?",
            "Here the number goes up, so the base case is at the far end of the list.",
            "The last name's index is `len(names) - 1`. No names are left when `i` is past that.",
        ],
        wrong=[
            Wrong("index-error", "i - 1)", "i + 1)"),
        ],
    ),
    ClickCells(
        "recursion-guess",
        "Down, then back up",
        given={"board": grid("** ** **")},
        code="""
            def visit(row):
                if row < 3:
                    print(board[row][0])
                    visit(row + 1)
                    print(board[row][1])

            visit(0)
        """,
        wrong={
            (
                (0, 0),
                (0, 1),
                (1, 0),
                (1, 1),
                (2, 0),
                (2, 1),
            ): "The last line must wait for the call above it.",
            ((0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)): "The deepest call is the first to finish.",
        },
        hints=["Each call stops at `visit(row + 1)`, and goes on only when that call has finished."],
        why="The way back up is where a search takes its queens back.",
    ),
    Exercise(
        "frog-hops",
        "Ways up the stairs",
        cases=every(stairs=range(1, 9)),
        function="ways",
        stub="""
            def ways(stairs):
                if stairs <= 1:  # the base case: with 1 stair left, or none, there is one way
                    return 1
                ...
        """,
        solution="""
            def ways(stairs):
                if stairs <= 1:
                    return 1
                after_small_hop = ways(stairs - 1)
                after_big_hop = ways(stairs - 2)
                return after_small_hop + after_big_hop
        """,
        hints=[
            "Her first hop is one stair or two. How many stairs are left after each?",
            "Trust `ways` to count each of those smaller staircases. Store its two answers.",
            "Every way begins with one hop or the other, so return the two answers added together.",
        ],
        wrong=[
            Wrong(None, "after_small_hop * after_big_hop", "after_small_hop + after_big_hop"),
        ],
    ),
    Choose(
        "why-false",
        "The last line",
        question="`solve(board, 2)` returns `False`. What does that tell the call that made it?",
        right="Rows 2 and below can't be filled under these queens",
        wrong={
            "This size of board has no solution": "Only `False` from row 0 means that.",
            "The first square of row 2 is unsafe": (
                "`return False` comes after the loop has tried every column."
            ),
        },
        why="So that call takes its own queen back, and tries her next column.",
    ),
    FixTheBug(
        "count-wins",
        "Count every win",
        cases=[{"n": n} for n in (4, 5, 6)],
        function="count_wins",
        solution="""
            from loopboard.rules import queens

            def wins_from(board, row):
                if row == len(board):
                    return 1
                wins = 0
                for col in range(len(board)):
                    if queens.is_safe(board, row, col):
                        board[row][col] = "Q"
                        wins += wins_from(board, row + 1)
                        board[row][col] = "*"
                return wins

            def count_wins(n):
                return wins_from(queens.new_board(n), 0)
        """,
        hints=[
            "Try it, go on, and then what?",
            "When the loop moves to the next column, where is the queen that it tried before?",
            "After the call, and inside the `if`, make that square empty again.",
        ],
        wrong=[Wrong(None, "", '\n            board[row][col] = "*"')],
    ),
    Predict(
        "growth",
        "Four times, again and again",
        question=(
            "N = 8 took about 16,000 tests. If each size takes four times as many, what will N = 13 take?"
        ),
        code="""
            tests = 16000
            for n in range(9, 14):
                tests = tests * 4
            print(tests)
        """,
        wrong={
            "320000": "That multiplies by 4 × 5. The loop multiplies by 4, five times over.",
            "4096000": "The loop makes five passes: 9 to 13.",
        },
        why="Five more rows, and a thousand times the work. The real growth is a little faster still.",
    ),
    Exercise(
        "maze-routes",
        "Routes through a maze",
        cases=[
            case
            for maze in map(
                grid,
                [".. ..", "... #..", ".# .. ..", ".... .#.. ....", ".#. #.. ...", "... ..# ...", "... .#."],
            )
            for case in every(maze=[maze], row=range(len(maze)), col=range(len(maze[0])))
        ],
        function="routes",
        solution="""
            def routes(maze, row, col):
                if row >= len(maze) or col >= len(maze[0]):
                    return 0
                if maze[row][col] == "#":
                    return 0
                if row == len(maze) - 1 and col == len(maze[0]) - 1:
                    return 1
                return routes(maze, row + 1, col) + routes(maze, row, col + 1)
        """,
        hints=[
            "She is like the frog: her first step goes one of two ways, and each leaves a smaller job.",
            "There are three base cases: off the maze, on a wall, and in the corner. "
            "Test them in that order.",
            "Otherwise, add the routes from the square below to the routes from the square on the right.",
        ],
        wrong=[
            Wrong(
                None,
                "False",
                'maze[row][col] == "#"',
                why="It counts the routes that go through walls too.",
            )
        ],
    ),
    Exercise(
        "fewest-pieces",
        "Solve Stratagem",
        cases=endgames,
        function="fewest",
        stub="from loopboard.rules import stratagem\n\ndef fewest(board):\n    ...",
        solution="""
            from loopboard.rules import stratagem

            def fewest(board):
                best = stratagem.count_pieces(board)
                for start, over in stratagem.legal_moves(board):
                    after = []
                    for line in board:
                        after.append(line.copy())
                    stratagem.jump(after, start, over)
                    left = fewest(after)
                    if left < best:
                        best = left
                return best
        """,
        hints=[
            "With no move left, the answer is the number of pieces. Start `best` there.",
            "For each move, copy every row, jump on the copy, and call `fewest` on it.",
            "Keep that answer if it is smaller than `best`, and return `best` after the loop.",
        ],
        wrong=[Wrong(None, "left > best", "left < best")],
        extra=True,
    ),
]
