hits = board[row].count("Q")
for number, line in enumerate(board):
    d = abs(number - row)
    hits += line[col:col + 1].count("Q")
    hits += line[col + d:col + d + 1].count("Q")
    if col >= d:
        hits += line[col - d].count("Q")
safe = not hits
