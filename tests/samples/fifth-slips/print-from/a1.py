def print_from(names, i):
    if i >= len(names) - 1:  # no names are left
        print("end")
    else:
        print(names[i])
        print_from(names, i + 1)
