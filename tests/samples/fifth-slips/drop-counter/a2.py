c = int(input("which column "))
if c not in range(len(board[0])):
    c = int(input("which column "))
lowest = 0
for r in range(len(board)):
    if board[r][c] == ".":
        lowest = r
board[lowest][c] = "0"
