import random

name = input("Player name: ")
print("Ok " + name + ", jump one peg over the peg beside it.")
pegs = [["P", "P", "P", "P"] for i in range(4)]
random.choice(pegs)[random.choice([0, 1, 2, 3])] = "."

while True:
    for line in pegs:
        print(line)
    nums = input("from row, from col, over row, over col (spaces between): ").split()
    try:
        fr, fc, jr, jc = [int(x) for x in nums]
    except ValueError:
        print("I need 4 numbers")
        continue
    tr = fr + 2 * (jr - fr)
    tc = fc + 2 * (jc - fc)
    if fr > 3 or fc > 3 or jr > 3 or jc > 3:
        print("cant do that, its off the board")
    elif tr > 3 or tc > 3 or tr < 0 or tc < 0:
        print("cant do that, you would fall off")
    elif fr != jr and fc != jc:
        print("cant do that, its not straight")
    elif abs(fr - jr) + abs(fc - jc) != 1:
        print("cant do that, they arent next to each other")
    elif pegs[fr][fc] != "P":
        print("cant do that, no peg to move")
    elif pegs[jr][jc] != "P":
        print("cant do that, no peg to jump")
    elif pegs[tr][tc] == "P":
        print("cant do that, a peg is in the way")
    else:
        pegs[fr][fc] = "."
        pegs[jr][jc] = "."
        pegs[tr][tc] = "P"
