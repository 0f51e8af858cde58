# Angry queens - week 9
print("Kia ora! This game is called Angry Queens.")
print("Try to place all of them with no two in a line, including diagonal lines.")
repeat = "Y"
while repeat == "Y":
    howMany = input("Select the number of queens (4 or more): ")
    while howMany.isnumeric() == False or int(howMany) < 4:
        howMany = input("Select the number of queens (4 or more): ")
    howMany = int(howMany)
    chess = [["*"] * howMany for i in range(howMany)]
    sofar = 0
    while sofar < howMany:
        print()
        for i in range(howMany):
            print("row", i, chess[i])
        where = input("Select a row and column (r c): ").split()
        R = int(where[0])
        C = int(where[1])
        while (R < 0 or R >= howMany) and (C < 0 or C >= howMany):
            where = input("Out of range. Select a row and column (r c): ").split()
            R = int(where[0])
            C = int(where[1])
        if chess[R][C] == "Q":
            chess[R][C] = "*"
            sofar -= 1
            continue
        danger = "no"
        for i in range(howMany):
            for j in range(howMany):
                if chess[i][j] == "Q":
                    if i == R or j == C or abs(i - R) == abs(j - C):
                        danger = "yes"
        if danger == "yes":
            print("Danger! You can't go there.")
        else:
            chess[R][C] = "Q"
            sofar += 1
    print()
    for i in range(howMany):
        print("row", i, chess[i])
    print("Sweet as, you won!")
    repeat = input("Enter Y to play again or N to exit: ").upper()
