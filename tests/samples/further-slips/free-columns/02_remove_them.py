# start by assuming that every column is free
free = []
for column_number in range(len(board[0])):
    free.append(column_number)

# cross a column out when we meet a queen
for current_row in board:
    for column_number in range(len(current_row)):
        if current_row[column_number] == "Q":
            free.remove(column_number)
