from knights import Board


def next_ring(board, ring, seen):
    found = set()
    for square in ring:
        for other in board.neighbors(square):
            if other not in seen:
                found.add(other)
    return found


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    ring = {start}
    seen = {start}
    moves = 0
    while ring:
        if goal in ring:
            return moves
        ring = next_ring(board, ring, seen)
        seen.update(ring)
        moves += 1
    return None
