from knights import Board


def forced_ends(path, rows, cols):
    board = Board(rows, cols)
    ends = []
    for square in board:
        if square in path:
            continue
        ways = [s for s in board.neighbors(square) if s not in path]
        if len(ways) == 1:
            ends.append(square)
    return ends
