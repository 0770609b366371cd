from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) < len(board):
        return 0
    score = 1
    visited = set()
    current = path[0]
    for step in path[1:]:
        options = [s for s in board.neighbors(current) if s not in visited]
        score *= len(options)
        visited.add(step)
        current = step
    return score
