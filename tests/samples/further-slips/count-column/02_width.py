count = 0
size = len(board[0])
for r in range(size):
    #print(r, board[r])
    if board[r][col] == "Q":
        count = count + 1
print(count)
