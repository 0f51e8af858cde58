beside = seats[row+1][col]  # replace the dots
