while not (text := input("N = ").strip()).isdecimal() or (n := int(text)) < 4:
    print(text, "will not do")
