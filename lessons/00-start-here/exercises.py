from loopboard.checking import Exercise, FixTheBug, OrderLines, Predict, Wrong, every

TITLE = "00 · Start here"
INTRODUCES = ["variable", "arithmetic", "print"]
PREVIEWS = ["list", "for", "if", "comparison", "True and False"]

EXERCISES = [
    Predict(
        "first-guess",
        "Follow a variable",
        code="""
            placed = 2
            placed = placed + 1
            print(placed)
        """,
        wrong={
            "2": "The second line gives `placed` a new value before it is printed.",
            "placed": "There are no quotes round `placed`, so Python prints its value.",
        },
        why="Python works out the right side first, then stores it in the variable on the left.",
    ),
    OrderLines(
        "first-order",
        "Make a variable, then use it",
        cases=every(n=[4, 5, 8]),
        result="empty",
        solution="""
            queens = n
            squares = queens * queens
            empty = squares - queens
        """,
        hints=["A variable must be set before a line can use it."],
    ),
    Exercise(
        "count-squares",
        "Count the squares",
        cases=every(n=[3, 4, 5, 6, 8, 10]),
        result="squares",
        stub="squares = ...  # replace the dots",
        solution="squares = n * n",
        hints=["There are `n` rows, and each has `n` squares.", "Python multiplies with `*`."],
        wrong=[
            Wrong(
                "wrong-formula",
                "squares = n * 2",
                why="That is the number of squares in two rows. There are `n` rows.",
            )
        ],
    ),
    FixTheBug(
        "last-row",
        "Number the last row",
        cases=every(n=[4, 5, 8, 20]),
        result="last",
        solution="last = n - 1",
        hints=["With 4 rows the last is row 3. With 8 rows it is row 7."],
        wrong=[Wrong("off-by-one", "last = n", why="Counting starts at 0, so the last number is one less.")],
    ),
    Exercise(
        "queens-left",
        "How many are left?",
        cases=every(n=[4, 5, 8], placed=[1, 0, 3, 4]),
        result="left",
        solution="left = n - placed",
        hints=["Write one line that begins `left =`, and use both given variables."],
        wrong=[
            Wrong(
                "wrong-formula",
                "left = placed - n",
                why="Your result is always the negative of the right one.",
            )
        ],
    ),
    Exercise(
        "rim-squares",
        "Count the rim",
        cases=every(n=[3, 2, 4, 5, 8, 20]),
        result="rim",
        solution="rim = 4 * n - 4",
        hints=["Each of the four sides has `n` squares. Which squares belong to two sides?"],
        wrong=[
            Wrong(
                "wrong-formula",
                "rim = 4 * n",
                why="That is 4 too many, as if each corner were counted twice.",
            )
        ],
        extra=True,
    ),
]
