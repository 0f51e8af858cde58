# Step 1: collect the position of every queen
queen_positions = []
for row_number in range(len(board)):
    for column_number in range(len(board)):
        if board[row_number][column_number] == "Q":
            queen_positions.append([row_number, column_number])

# Step 2: there must be the right number of them
won = len(queen_positions) == len(board)

# Step 3: compare the queens with each other
for first_index in range(len(queen_positions)):
    for second_index in range(first_index, len(queen_positions)):
        first_queen = queen_positions[first_index]
        second_queen = queen_positions[second_index]
        row_gap = abs(first_queen[0] - second_queen[0])
        column_gap = abs(first_queen[1] - second_queen[1])
        if row_gap == 0 or column_gap == 0 or row_gap == column_gap:
            won = False
