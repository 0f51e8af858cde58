c = int(input("Column? "))
while c < 0 or c > len(board[0]):
    c = int(input("Column? "))
lowest = 0
for r in range(len(board)):
    if board[r][c] == ".":
        lowest = r
board[lowest][c] = "0"
