board = [None] * rows
done = 0
while done < rows:
    board[done] = ["*"] * cols
    done + 1
