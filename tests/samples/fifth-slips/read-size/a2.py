while True:
    reply = input("Queens: ")
    if reply.isdigit:
        n = int(reply)
        if n >= 3:
            break
    print("Try again")
