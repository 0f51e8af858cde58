tall = len(store)
wide = len(store[0])
for i in range(tall):
    for j in range(wide):
        if store[i][j] == "P":
            R = i
            C = j
if move == "left":
    v, h = 0, -1
elif move == "right":
    v, h = 0, 1
elif move == "up":
    v, h = 1, 0
else:
    v, h = 1, 0
if 0 <= R+v < tall and 0 <= C+h < wide:
    ahead = store[R+v][C+h]
    if ahead == ".":
        store[R][C] = "."
        store[R+v][C+h] = "P"
    elif ahead == "C" and R+2*v < tall and C+2*h < wide:
        if store[R+2*v][C+2*h] == ".":
            store[R][C] = "."
            store[R+v][C+h] = "P"
            store[R+2*v][C+2*h] = "C"
