from knights import Board

def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) != rows * cols:
        return 0
    score = 1
    visited = set()
    for i in range(len(path) - 1):
        options = [s for s in board.neighbors(path[i]) if s not in visited]
        score *= len(options)
        visited.add(path[i + 1])
    return score
