from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if set(path) != set(board):
        return 0
    near = {square: set(board.neighbors(square)) for square in board}
    visited = set(path[0])
    total = 1
    for k in range(1, len(path)):
        total *= len(near[path[k - 1]] - visited)
        visited.add(path[k])
    return total
