touching = False
# remember what we saw on the square before
previous_square = "*"
for current_square in line:
    if current_square == "Q":
        if previous_square == "Q":
            # two in a row!
            touching = True
        previous_square = current_square
