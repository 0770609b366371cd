from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) != rows * cols:
        return 0
    points = 0
    seen = []
    for sq in path[:-1]:
        seen.append(sq)
        options = [s for s in board.neighbors(sq) if s not in seen]
        points += len(options)
    return points
