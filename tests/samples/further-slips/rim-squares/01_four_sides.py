# the top and the bottom are full rows
top_and_bottom_squares = 2 * n
# the sides are shorter
left_and_right_squares = 2 * (n - 1)
# add them together
rim = top_and_bottom_squares + left_and_right_squares
