from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    distance = {start: 0}
    ring = {start}
    while ring:
        next_ring = set()
        for square in ring:
            for other in board.neighbors(square):
                if other not in distance:
                    distance[other] = distance[start] + 1
                    next_ring.add(other)
        ring = next_ring
    return distance.get(goal)
