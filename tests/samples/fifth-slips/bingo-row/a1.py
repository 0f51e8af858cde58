bingo = False
for c in range(len(card[row])):
    if card[row][c] == 0:
        bingo = True
