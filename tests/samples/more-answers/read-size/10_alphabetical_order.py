size = ""
while not size.isdigit() or size < "4":
    size = input("size? ").strip()
n = int(size)
