rows = len(letters)
cols = len(letters[0])
word = ""
curR = row
curC = col
while curR >= 0 and curR < rows and curC >= 0 and curC < cols:
    word += letters[curR][curC]
    curR += row_step
    curC += row_step
