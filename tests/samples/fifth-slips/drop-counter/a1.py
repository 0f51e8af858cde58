pick = int(input("Column: "))
while pick < 0 or pick >= len(board[0]):
    pick = int(input("Again: "))
for r in range(len(board) - 1, -1, -1):
    if board[r][pick] == ".":
        board[r][pick] = "O"
