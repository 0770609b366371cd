from knights import Board


def candidates(board, square, visited):
    return [
        other for other in board.neighbors(square) if other not in visited
    ]


def forced_ends(path, rows, cols):
    board = Board(rows, cols)
    near_knight = board.neighbors(path[-1])
    ends = []
    for square in board:
        if square in path or square in near_knight:
            continue
        if len(candidates(board, square, path)) < 2:
            ends.append(square)
    return ends
