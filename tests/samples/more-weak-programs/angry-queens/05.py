print("Angry Queens: put n queens on the board, none may attack another.")
playing = "yes"
while playing != "no":
	n = int(input("enter n: "))
	while n <= 3:
		n = int(input("n is too low, enter n: "))
	board = [["o"] * n] * n
	queens = 0
	while queens < n:
		row = int(input("enter row: "))
		col = int(input("enter col: "))
		if row > n or col > n:
			print("invalid")
			continue
		taken = False
		for i in range(n):
			if board[i][col] == "Q":
				taken = True
		if taken:
			print("unsafe, pick somewhere else")
		else:
			board[row][col] = "Q"
			queens += 1
		for r in board:
			print("\t".join(r))
	print("winner!")
	playing = input("keep playing? yes/no: ")
