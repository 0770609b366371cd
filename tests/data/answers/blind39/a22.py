from knights import Board


def next_ring(board, ring, seen):
    new = []
    for square in ring:
        for other in board.neighbors(square):
            if other not in seen:
                seen.add(other)
                new.append(other)
    return new


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    ring, seen = [start], {start}
    for moves in range(max(rows, cols)):
        if goal in ring:
            return moves
        ring = next_ring(board, ring, seen)
    return None
