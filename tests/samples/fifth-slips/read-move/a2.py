allowed = ["u", "d", "l", "r"]
move = input("Which way? ")
move = move.lower().strip()
while move not in allowed:
    move = input("No, which way? ")
