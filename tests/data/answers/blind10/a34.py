from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    score = 1
    seen = []
    for square in path[:-1]:
        seen.append(square)
        choices = [s for s in board.neighbors(square) if s not in seen]
        if len(choices) == 0:
            return 0
        score = score * len(choices)
    return score
