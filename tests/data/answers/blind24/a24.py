from knights import Board


def candidates(board, square, visited):
    return [
        other for other in board.neighbors(square) if other not in visited
    ]


def forced_ends(path, rows, cols):
    board = Board(rows, cols)
    visited = set(path)
    near = board.neighbors(path[-1])
    ends = []
    for square in board:
        if len(candidates(board, square, visited)) == 1 and square not in near:
            ends.append(square)
    return ends
