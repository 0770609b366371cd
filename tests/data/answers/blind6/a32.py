from knights import Board

def walk_score(path, rows, cols):
    board = Board(rows, cols)
    score = 1
    for i in range(1, len(path)):
        here = path[i-1]
        visited = path[:i]
        options = [s for s in board.neighbors(here) if s not in visited]
        score *= len(options)
    return score
