ok = "no"
while ok == "no":
    n = input("Enter n ")
    try:
        int(n)
        if int(n) > 3:
            ok = "yes"
    except ValueError:
        print("numbers only")
