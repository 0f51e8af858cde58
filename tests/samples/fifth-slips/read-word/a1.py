rows = len(letters)
cols = len(letters[0])
word = []
r = row
c = col
while 0 <= r < rows and 0 <= c < cols:
    word.append(letters[r][c])
    r = r + row_step
c = c + col_step
