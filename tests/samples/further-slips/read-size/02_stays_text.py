n = input("How many queens? ")
while not n.isdigit() or int(n) <= 3:
    print("Try again")
    n = input("How many queens? ")
print("ok, n is", n)
