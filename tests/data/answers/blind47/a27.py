from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    seen = {start}
    # the squares that are exactly `moves` moves away
    ring = [start]
    moves = 0
    while len(ring) > 0:
        arrived = goal in ring
        if arrived:
            return moves
        # build the next ring
        next_ring = []
        for square in ring:
            near = board.neighbors(square)
            for other in near:
                is_new = other not in seen
                if is_new:
                    seen.add(other)
                    next_ring.append(other)
        ring = next_ring
        moves = moves + 1
    # nowhere left to go
    return None
