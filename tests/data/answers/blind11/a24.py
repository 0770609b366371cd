from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    ring = [start]
    seen = {start}
    moves = 0
    while len(ring) > 0:
        moves += 1
        new_ring = []
        for s in ring:
            for t in board.neighbors(s):
                if t not in seen:
                    if t == goal:
                        return moves
                    seen.add(t)
                    new_ring.append(t)
        ring = new_ring
    return None
