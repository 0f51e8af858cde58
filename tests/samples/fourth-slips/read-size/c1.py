while True:
  try:
    n = int(input("Number of queens (4+): "))
  except ValueError:
    print("digits only pls")
    continue
  if n < 4:
    print("too small")
  break
