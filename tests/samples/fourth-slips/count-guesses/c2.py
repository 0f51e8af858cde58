tries = 0
guess = 0
while guess != secret:
  guess = int(input("Guess 1-9: "))
  if guess != secret:
    print("nope")
    tries = tries + 1
