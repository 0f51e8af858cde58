try:
    seat = hall[row][col]
    if seat == "X":
        reply = "taken"
    else:
        hall[row][col] = "X"
        reply = "booked"
except IndexError:
    reply = "no such seat"
