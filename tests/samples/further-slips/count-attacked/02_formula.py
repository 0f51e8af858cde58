straight = 2 * n - 1
up = row
down = n - 1 - row
left = col
right = n - col
diag = min(up, left) + min(up, right) + min(down, left) + min(down, right)
count = straight + diag
