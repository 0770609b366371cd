from knights import Board

def walk_score(path, rows, cols):
    if len(path) < rows * cols:
        return 0
    board = Board(rows, cols)
    visited = set()
    score = 1
    for i in range(1, len(path)):
        choices = [s for s in board.neighbors(path[i-1]) if s not in visited]
        score *= len(choices)
        visited.add(path[i])
    return score
