gap = random.randrange(16)
board = [[r*4 + c != gap for c in range(4)] for r in range(4)]
