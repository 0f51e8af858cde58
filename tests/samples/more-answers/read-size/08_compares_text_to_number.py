while True:
    n = input("Size: ").strip()
    if n.isdigit() and n > 3:
        break
    print("Not valid")
