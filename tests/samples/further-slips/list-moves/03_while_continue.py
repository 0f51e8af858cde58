moves = []
dr = [0, 0, 1, -1]
dc = [1, -1, 0, 0]
r = 0
while r < 4:
    c = 0
    while c < 4:
        d = 0
        while d < 4:
            tr = r + 2 * dr[d]
            tc = c + 2 * dc[d]
            if tr < 0 or tr > 3 or tc < 0 or tc > 3:
                continue
            if board[r][c] and board[r + dr[d]][c + dc[d]] and not board[tr][tc]:
                moves.append([r, c, r + dr[d], c + dc[d]])
            d += 1
        c += 1
    r += 1
