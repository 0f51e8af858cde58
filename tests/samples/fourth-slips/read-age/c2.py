text = input("How old are you? ")
int(text)   # make it a number
next_age = text + 1
