keepGoing = True
while keepGoing:
  total = 0
  typed = input("number or done: ")
  if typed == "done":
    keepGoing = False
  else:
    try:
      total = total + int(typed)
    except:
      print("skipped")
