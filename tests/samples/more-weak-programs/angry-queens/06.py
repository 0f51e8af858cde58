print("angry queens game - dont let the queens see each other in any row column or diagonal")
num = int(input("pick number of queens bigger then 3 "))
while num < 4:
    num = int(input("pick number of queens bigger then 3 "))
usedrows = []
usedcols = []
area = [["#"] * num for z in range(num)]
while len(usedrows) < num:
    rw = int(input("pick row "))
    cl = int(input("pick column "))
    if rw >= num or cl >= num:
        print("to big")
    elif rw in usedrows:
        print("cant, theres a queen in that row")
    elif cl in usedcols:
        print("cant, theres a queen in that column")
    else:
        usedrows.append(rw)
        usedcols.append(cl)
        area[rw][cl] = "Q"
    for z in area:
        for w in z:
            print(w, end="")
        print("")
print("u won")
more = input("want to play again y/n ")
while more == "y":
    num = int(input("pick number of queens bigger then 3 "))
    break
