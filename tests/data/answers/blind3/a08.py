from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    here = {start}
    for moves in range(max(rows, cols) + 1):
        if goal in here:
            return moves
        here = {n for s in here for n in board.neighbors(s)}
    return None
