import os
import time

banner = """
#################################
#         ANGRY  QUEENS         #
#################################
Place the queens so no two are in the same row, column or diagonal.
Choose a queen's own square to pick her back up.
"""
print(banner)
input("Hit ENTER when you are ready...")
option = "1"
while option == "1":
    entry = ""
    while not (entry.isdecimal() and int(entry) > 3):
        entry = input("How big should the board be? (4+) ").strip()
    dim = int(entry)
    field = [["." for q in range(dim)] for p in range(dim)]
    on_board = 0
    while on_board < dim:
        entry = ""
        while not (entry.isdecimal() and int(entry) < dim):
            entry = input(f"Queen {on_board + 1} row [0-{dim - 1}]: ").strip()
        p = int(entry)
        entry = ""
        while not (entry.isdecimal() and int(entry) < dim):
            entry = input(f"Queen {on_board + 1} column [0-{dim - 1}]: ").strip()
        q = int(entry)
        problem = ""
        for u in range(dim):
            for v in range(dim):
                if field[u][v] != ".":
                    if u == p:
                        problem = "row"
                    elif v == q:
                        problem = "column"
                    elif abs(u - p) == abs(v - q):
                        problem = "diagonal"
        if field[p][q] == "W":
            field[p][q] = "."
            on_board -= 1
            status = "Picked her back up."
        elif problem:
            status = "No good: there is a queen on that " + problem + "."
        else:
            field[p][q] = "W"
            on_board += 1
            status = "Queen placed."
        time.sleep(0.2)
        os.system("cls" if os.name == "nt" else "clear")
        print("   |" + "".join(f"{v:3}" for v in range(dim)))
        print("---+" + "---" * dim)
        for u in range(dim):
            print(f"{u:2} |" + "".join(f"{s:>3}" for s in field[u]))
        print(status)
    print("*** VICTORY ***")
    print("1) Play again")
    print("2) Quit")
    option = ""
    while option not in ("1", "2"):
        option = input("Choice: ").strip()
