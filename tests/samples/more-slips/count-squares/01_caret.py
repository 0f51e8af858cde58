squares = n ^ 2  # n squared
