def is_finished(puzzle):
    blanks = 0
    for line in puzzle:
        for c in range(len(line)):
            if c == ".":
                blanks += 1
    return blanks == 0
