from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    ring = [start]
    seen = {start}
    moves = 0
    done = False
    while not done:
        if goal in ring:
            done = True
        else:
            if len(ring) == 0:
                done = True
            else:
                next_ring = []
                for square in ring:
                    for other in board.neighbors(square):
                        if other not in seen:
                            seen.add(other)
                            next_ring.append(other)
                ring = next_ring
                moves += 1
    return moves
