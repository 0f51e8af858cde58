# n squared
squares = n^2
