if row<0 or row>=len(hall) or col<0 or col>=len(hall):
    reply="no such seat"
else:
    if hall[row][col]=="-":
        hall[row][col]="X"
        reply="booked"
    if hall[row][col]=="X":
        reply="taken"
