from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    ring = [start]
    seen = {start}
    moves = 0
    found = False
    while len(ring) > 0 and not found:
        if goal in ring:
            found = True
        else:
            next_ring = []
            for square in ring:
                for other in board.neighbors(square):
                    if other not in seen:
                        seen.add(other)
                        next_ring.append(other)
            ring = next_ring
            moves = moves + 1
    answer = None
    if found:
        answer = moves
    return answer
