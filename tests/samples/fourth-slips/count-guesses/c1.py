tries = 0
guess = 0  # a wrong guess, to get into the loop
while not guess == secret:
    guess = input("have a guess ")
    tries += 1
print("Well done!!")
