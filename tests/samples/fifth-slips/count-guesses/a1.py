tries = 0
guess = 0  # a wrong guess, to get into the loop
while guess != secret:
    guess = input("Have a guess: ")
    tries = tries + 1
