steps = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
dr, dc = steps[move]
for r in range(len(store)):
    for c in range(len(store[r])):
        if store[r][c] == "P":
            pr, pc = r, c
r1, c1 = pr + dr, pc + dc
r2, c2 = r1 + dr, c1 + dc
in1 = 0 <= r1 < len(store) and 0 <= c1 < len(store[0])
in2 = 0 <= r2 < len(store) and 0 <= c2 < len(store[0])
if in1 and store[r1][c1] == ".":
    store[r1][c1] = "P"
    store[pr][pc] = "."
elif in2 and store[r1][c1] == "C" and store[r2][c2] == ".":
    store[r2][c2] = "C"
    store[r1][c1] = "P"
