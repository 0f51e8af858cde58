total = 0
entry = input("> ")
while entry != "done":
    try:
        total += int(entry)
    except ValueError:
        continue
    entry = input("> ")
