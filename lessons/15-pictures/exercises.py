import random

from loopboard.checking import ClickCells, Exercise, Predict, every

TITLE = "15 · Pictures"
INTRODUCES = []


def pictures():
    yield from ([[0, 100, 255], [60, 200, 140]], [[0, 255], [90, 180]], [[20, 240], [130, 0], [255, 75]])
    yield from ([[55]], [[0, 120, 254, 205]], [[250], [5], [206]])
    dice = random.Random(15)
    for rows, cols in [(3, 3), (3, 4), (4, 3), (2, 6), (5, 5), (6, 7)]:
        yield [[dice.randrange(256) for _ in range(cols)] for _ in range(rows)]


PICTURES = list(pictures())
CASES = [{"picture": picture} for picture in PICTURES]
PIXELS = [
    {"picture": picture, "row": r, "col": c}
    for picture in PICTURES
    for r in range(len(picture))
    for c in range(len(picture[0]))
]

EXERCISES = [
    Exercise(
        "invert-picture",
        "Swap dark and light",
        cases=CASES,
        result="new_picture",
        stub="""
            new_picture = []
            for r in range(len(picture)):
                line = []
                for c in range(len(picture[r])):
                    line.append(...)
                new_picture.append(line)
        """,
        solution="""
            new_picture = []
            for r in range(len(picture)):
                line = []
                for c in range(len(picture[r])):
                    line.append(255 - picture[r][c])
                new_picture.append(line)
        """,
        hints=[
            "0 becomes 255, 55 becomes 200, and 255 becomes 0. What does each pair add up to?",
            "The old level is `picture[r][c]`.",
            "Take the old level away from 255.",
        ],
        plays="paint.inverted",
    ),
    Exercise(
        "brighten-picture",
        "Brighter, up to white",
        cases=every(amount=[50, 1, 0, 120, 255], picture=PICTURES),
        result="new_picture",
        stub="""
            new_picture = []
            for r in range(len(picture)):
                line = []
                ...  # work out each new level in this row, and append it to line
                new_picture.append(line)
        """,
        solution="""
            new_picture = []
            for r in range(len(picture)):
                line = []
                for c in range(len(picture[r])):
                    level = picture[r][c] + amount
                    if level > 255:
                        line.append(255)
                    else:
                        line.append(level)
                new_picture.append(line)
        """,
        hints=[
            "Loop over the columns of row `r`. Store the old level plus `amount` in a variable.",
            "Test that variable, and not the old level. Is it over 255?",
            "Append 255 if it is, and the variable if it isn't.",
        ],
    ),
    ClickCells(
        "where-from",
        "Where does it come from?",
        given={"picture": [[0, 60], [120, 180], [240, 255]]},
        code="""
            for r in range(2):
                for c in range(2):
                    print(picture[2 - r][c])
        """,
        hints=["When `r` is 0, which row is `2 - r`? And when `r` is 1?"],
        why="The new picture is made from the top down, so the old one is read from the bottom up.",
    ),
    Exercise(
        "mirror-picture",
        "Swap left and right",
        cases=CASES,
        result="new_picture",
        solution="""
            cols = len(picture[0])
            new_picture = []
            for r in range(len(picture)):
                line = []
                for c in range(cols):
                    line.append(picture[r][cols - 1 - c])
                new_picture.append(line)
        """,
        hints=[
            "Build a new board. Each pixel comes from its own row, and from another column.",
            "With 3 columns, new column 0 comes from 2, and 1 from 1. What does each pair add up to?",
            "They add up to the last index, which is `len(picture[0]) - 1`. Take `c` away from that.",
        ],
        plays="paint.mirrored",
    ),
    Predict(
        "overwritten-row",
        "Sliding a row along",
        code="""
            levels = [200, 0, 50]
            for c in range(1, 3):
                levels[c] = levels[c - 1]
            print(levels)
        """,
        wrong={
            "[200, 200, 0]": "That needs the old `levels[1]`, but the first pass has written over it.",
            "[50, 200, 0]": "`c` starts at 1, so index 0 is never changed.",
            "[0, 50, 50]": "Each level is copied from `c - 1`, which is on its left.",
        },
        why="The second pass reads what the first one wrote, so one level smears along the row.",
    ),
    Exercise(
        "turn-picture",
        "A quarter turn",
        cases=CASES,
        result="new_picture",
        solution="""
            new_picture = []
            for c in range(len(picture[0])):
                line = []
                for r in range(len(picture) - 1, -1, -1):
                    line.append(picture[r][c])
                new_picture.append(line)
        """,
        hints=[
            "The outer loop chooses an old column. There are `len(picture[0])` of them.",
            "For each one, start an empty list, and read that column into it from the bottom up.",
            "The square is still `picture[r][c]`. Append the list to `new_picture` after the inner loop.",
        ],
        plays="paint.turned",
    ),
    ClickCells(
        "block-visits",
        "A block at the edge",
        given={"picture": [[0, 40, 80], [120, 160, 200], [220, 240, 255]]},
        code="""
            for row_step in [-1, 0, 1]:
                for col_step in [-1, 0, 1]:
                    r = 0 + row_step
                    c = 1 + col_step
                    if 0 <= r < 3 and 0 <= c < 3:
                        print(picture[r][c])
        """,
        hints=["The block is round (0, 1). When `row_step` is -1, does any square pass the test?"],
        why="A block has 9 pixels in the middle of a picture, 6 at an edge, and 4 in a corner.",
    ),
    Exercise(
        "blur-pixel",
        "Blur one pixel",
        cases=PIXELS,
        result="level",
        solution="""
            total = 0
            count = 0
            for row_step in [-1, 0, 1]:
                for col_step in [-1, 0, 1]:
                    r = row + row_step
                    c = col + col_step
                    if 0 <= r < len(picture) and 0 <= c < len(picture[0]):
                        total += picture[r][c]
                        count += 1
            level = total // count
        """,
        hints=[
            "Start a total and a count. Two loops over `[-1, 0, 1]` give the steps from `row` and `col`.",
            "The row must be from 0 to `len(picture) - 1`, and the column from 0 to `len(picture[0]) - 1`.",
            "Add to the total and to the count inside that test. Divide once, after both loops.",
        ],
    ),
    Exercise(
        "blur-picture",
        "Blur them all",
        cases=CASES,
        result="new_picture",
        solution="""
            new_picture = []
            for row in range(len(picture)):
                line = []
                for col in range(len(picture[row])):
                    total = 0
                    count = 0
                    for row_step in [-1, 0, 1]:
                        for col_step in [-1, 0, 1]:
                            r = row + row_step
                            c = col + col_step
                            if 0 <= r < len(picture) and 0 <= c < len(picture[0]):
                                total += picture[r][c]
                                count += 1
                    line.append(total // count)
                new_picture.append(line)
        """,
        hints=[
            "First write the two outer loops, and make them copy the picture unchanged.",
            "Your `blur-pixel` code goes inside both, so its total and count start again for each pixel.",
            "Append the level once a pixel: line that up with `for row_step`, after that loop.",
        ],
        plays="paint.blurred",
    ),
    Exercise(
        "enlarge-picture",
        "Twice the size",
        cases=CASES,
        result="new_picture",
        solution="""
            new_picture = []
            for r in range(2 * len(picture)):
                line = []
                for c in range(2 * len(picture[0])):
                    line.append(picture[r // 2][c // 2])
                new_picture.append(line)
        """,
        hints=[
            "Loop over the rows and columns of the new picture. Where does each pixel come from?",
            "New rows 0 and 1 come from old row 0. New rows 2 and 3 come from old row 1.",
            "`// 2` turns a new index into an old one.",
        ],
        extra=True,
    ),
]
