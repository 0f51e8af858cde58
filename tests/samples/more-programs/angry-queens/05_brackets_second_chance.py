"""Angry queens, homework 5."""
print("~~~ ANGRY QUEENS ~~~")
print("The queens hate each other. Put them where they can't see each other")
print("along a row, a column or a diagonal.")
choice = "Y"
while choice == "Y":
    size = int(input("How many queens would you like? "))
    # make sure it is big enough
    if size <= 3:
        print("Sorry, you need more than 3.")
        size = int(input("How many queens would you like? "))
    squares = [["-" for x in range(size)] for y in range(size)]
    done = 0
    while done < size:
        spot = input("Give a square as (row, column): ")
        spot = spot.replace("(", "").replace(")", "").split(",")
        try:
            y = int(spot[0])
            x = int(spot[1])
        except (ValueError, IndexError):
            print("I could not read that.")
            continue
        if y < 0 or x < 0 or y >= size or x >= size:
            print("That is outside the board.")
            continue
        if squares[y][x] == "Q":
            squares[y][x] = "-"
            done -= 1
        else:
            seen = False
            for dy in (-1, 0, 1):
                for dx in (-1, 0, 1):
                    for step in range(1, size):
                        yy = y + dy * step
                        xx = x + dx * step
                        if 0 <= yy < size and 0 <= xx < size and squares[yy][xx] == "Q":
                            seen = True
            if seen:
                print("Another queen can see that square!")
            else:
                squares[y][x] = "Q"
                done += 1
        for line in squares:
            print("| " + " ".join(line) + " |")
    print("Peace at last. Congratulations!")
    choice = input("Another round? [Y/N] ").upper()
