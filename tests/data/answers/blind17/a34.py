from knights import Board

def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) < len(board):
        return 0
    score = len(board)
    so_far = []
    for sq in path[:-1]:
        so_far.append(sq)
        choices = [s for s in board.neighbors(sq) if s not in so_far]
        score = score * len(choices)
    return score
