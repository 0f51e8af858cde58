text = input("How old are you? ")
next_age = int(text + 1)  # replace the dots
