up = row
down = n - row
left = col
right = n - 1 - col
straight = up + down + left + right
slant = min(up, left) + min(up, right) + min(down, left) + min(down, right)
count = slant
