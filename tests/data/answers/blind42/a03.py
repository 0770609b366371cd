from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    seen = {start}
    layer = {start}
    moves = 0
    while len(seen) > 0:
        if any(square == goal for square in layer):
            return moves
        layer = {n for square in layer for n in board.neighbors(square) if n not in seen}
        seen.update(layer)
        moves += 1
    return None
