n = 0
try:
    n = int(input("Enter board size: "))
    if n <= 3:
        print("Too small, please try again")
except ValueError:
    print("Not a number, please try again")
