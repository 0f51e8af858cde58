print("Welcome to angry queens, the queens are not allowed to attack each other")
row0 = ["*", "*", "*", "*"]
row1 = ["*", "*", "*", "*"]
row2 = ["*", "*", "*", "*"]
row3 = ["*", "*", "*", "*"]
n = input("How many queens? ")
while True:
    r = input("Pick a row 0-3 ")
    c = int(input("Pick a column 0-3 "))
    if r == "0" and "Q" not in row0:
        row0[c] = "Q"
    elif r == "1" and "Q" not in row1:
        row1[c] = "Q"
    elif r == "2" and "Q" not in row2:
        row2[c] = "Q"
    elif r == "3" and "Q" not in row3:
        row3[c] = "Q"
    else:
        print("not safe")
    print(row0)
    print(row1)
    print(row2)
    print(row3)
