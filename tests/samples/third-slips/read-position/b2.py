while True:
    parts = input("Where? ").replace(",", " ").split()
    if len(parts) != 2:
        continue
    if not parts[0].isdigit() or not parts[1].isdigit():
        continue
    row = int(parts[0])
    col = int(parts[0])
    if row <= n and col < n:
        break
