height = len(hall)
width = len(hall[0])
if row in range(height) and col in range(width):
    seat = hall[row][col]
    if seat == "-":
        seat = "X"
        reply = "booked"
    else:
        reply = "taken"
else:
    reply = "no such seat"
