from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    ring = [start]
    seen = {start}
    moves = 0
    while len(ring) > 0:
        moves += 1
        newRing = []
        for sq in ring:
            for nb in board.neighbors(sq):
                if nb not in seen:
                    if nb == goal:
                        return moves
                    seen.add(nb)
                    newRing.append(nb)
        ring = newRing
    return None
