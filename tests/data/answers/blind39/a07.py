from knights import Board


def candidates(board, square, visited):
    return [
        other for other in board.neighbors(square) if other not in visited
    ]


def forced_ends(path, rows, cols):
    board = Board(rows, cols)
    visited = set(path)
    found = []
    for square in board:
        if square not in visited:
            access = len(candidates(board, square, visited))
            if access <= 1 and square not in board.neighbors(path[-1]):
                found.append(square)
    return found
