from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    ring, seen, moves = [start], {start}, 0
    while ring:
        if goal in ring:
            return moves
        next_ring = []
        for square in ring:
            for other in board.neighbors(square):
                if other not in seen:
                    seen.add(other)
                    next_ring.append(other)
        ring, moves = next_ring, moves + 1
    return None
