from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) < len(board):
        return 0
    visited = set()
    here = path[0]
    score = 1
    for nxt in path[1:]:
        options = [s for s in board.neighbors(here) if s not in visited]
        score *= len(options)
        visited.add(nxt)
        here = nxt
    return score
