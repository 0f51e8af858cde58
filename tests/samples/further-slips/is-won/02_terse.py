q=[]
n=len(board)
for r in range(n):
    for c in range(n):
        if board[r][c]=="Q": q.append(r,c)
won=True
for a in q:
    for b in q:
        if a!=b and (a[0]==b[0] or a[1]==b[1] or abs(a[0]-b[0])==abs(a[1]-b[1])):
            won=False
