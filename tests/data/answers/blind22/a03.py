from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) < len(board):
        return 0
    been = []
    score = 1
    for square in path:
        been.append(square)
        choices = [s for s in board.neighbors(square) if s not in been]
        score = score * len(choices)
    return score
