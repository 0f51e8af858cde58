# build up the text and then show it
text_for_this_row = ""
for current_row in board:
    for current_square in current_row:
        text_for_this_row = text_for_this_row + current_square
    # the row is finished
    print(text_for_this_row)
