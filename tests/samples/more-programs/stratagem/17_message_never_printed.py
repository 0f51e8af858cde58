import random


def new_board():
    board = [["@"] * 4 for _ in range(4)]
    board[random.randint(0, 3)][random.randint(0, 3)] = "."
    return board


def try_move(board, a, b, c, d):
    e, f = 2 * c - a, 2 * d - b
    if any(n < 0 or n > 3 for n in (a, b, c, d, e, f)):
        return "Off the board"
    if abs(a - c) + abs(b - d) != 1:
        return "Not a neighbour"
    if board[a][b] == "." or board[c][d] == ".":
        return "Missing piece"
    if board[e][f] == "@":
        return "Destination full"
    board[a][b] = "."
    board[c][d] = "."
    board[e][f] = "@"


def main():
    board = new_board()
    while True:
        print("=========")
        for row in board:
            print("", *row)
        print("=========")
        a, b = input("Piece to move, row and column: ").split()
        c, d = input("Piece to jump, row and column: ").split()
        try_move(board, int(a), int(b), int(c), int(d))


main()
