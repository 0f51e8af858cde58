from loopboard.rules import queens

def safe_squares(board):
    s=[]
    for r in range(len(board)):
        for c in range(len(board)):
            if board[r][c]=="*" and is_safe(board,r,c):
                s+=[r,c]
    return s
