raw = input("Enter a size: ")
while True:
    try:
        n = int(raw)
        if n > 3:
            break
    except ValueError:
        print("Enter it again")
