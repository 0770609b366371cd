from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    ring = [start]
    seen = [start]
    moves = 0
    while len(ring) > 0:
        if goal in ring:
            return moves
        next_ring = []
        i = 0
        while i < len(ring):
            nb = board.neighbors(ring[i])
            j = 0
            while j < len(nb):
                if nb[j] not in seen:
                    seen.append(nb[j])
                    next_ring.append(nb[j])
                j += 1
            i += 1
            moves += 1
        ring = next_ring
    return None
