print("angry queens. put the queens on the board so they dont attack")
q=int(input("queens? "))
b=[["." for i in range(q)] for j in range(q)]
for t in range(q):
    print("queen number",t+1)
    r,c=input("row,column (starting from 1): ").split(",")
    b[int(r)-1][int(c)-1]="Q"
    for i in b:
        print("".join(i))
print("game over")
