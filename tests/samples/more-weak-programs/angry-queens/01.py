print("Angry Queens Game")
print("Put N queens on the board. No 2 queens in the same row, column or diagonal")
N = int(input("What is N? "))
while not N > 3:
    N = int(input("Has to be > 3. What is N? "))

board = []
for i in range(N):
    board.append("*" * N)
for i in range(N):
    print(board[i])

queens = 0
while queens < N:
    pos = input("Type the row and column together, like 02: ")
    r = int(pos[0])
    c = int(pos[1])
    if r >= N or c >= N:
        print("Invalid")
    elif "Q" in board[r]:
        print("Not safe")
    else:
        board[r][c] = "Q"
        queens += 1
    for i in range(N):
        print(board[i])
print("You win")
