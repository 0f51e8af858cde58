called = 0
for c in range(len(card[row])):
    if card[row][c] == "0":
        called += 1
bingo = True if called == len(card[row]) else False
