from loopboard.rules import queens

def safe_squares(board):
    lista = []
    for fila in range(len(board)):
        for col in range(len(board)):
            if board[fila][col] == "*" and queens.is_safe(board, fila, col):
                lista.append([fila, col])
        return lista
