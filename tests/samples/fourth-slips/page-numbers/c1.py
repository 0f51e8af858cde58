for page in range(first, last) + 1:  # replace the dots
    print(page)
