from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    ring = [start]
    seen = {start}
    moves = 0
    arrived = False
    while ring and not arrived:
        moves += 1
        next_ring = []
        for square in ring:
            for other in board.neighbors(square):
                if other == goal:
                    arrived = True
                else:
                    if other not in seen:
                        seen.add(other)
                        next_ring.append(other)
        ring = next_ring
    if arrived:
        answer = moves
    else:
        answer = None
    return answer
