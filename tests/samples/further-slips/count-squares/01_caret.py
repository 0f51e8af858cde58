squares = n^2  # replace the dots
