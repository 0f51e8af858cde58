width = len(board[0])
pick = -1
while pick not in range(width):
    pick = int(input("Which column? "))

# start at the bottom and go up
for r in reversed(range(len(board))):
    if board[r][pick] == ".":
        board[r][pick] = "O"
