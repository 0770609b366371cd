from knights import Board


def forced_ends(path, rows, cols):
    board = Board(rows, cols)
    knight = path[0]
    ends = []
    for square in board:
        if square in path:
            continue
        free = [n for n in board.neighbors(square) if n not in path]
        if len(free) == 1 and knight not in board.neighbors(square):
            ends.append(square)
    return ends
