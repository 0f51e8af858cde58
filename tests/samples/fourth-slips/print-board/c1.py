for thisRow in board:
    asText = " ".join(board)
    print(asText)
