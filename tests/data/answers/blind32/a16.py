def is_closed(tour):
    moves = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
    row, col = tour[-1]
    closed = False
    for down, across in moves:
        if (row + down, col + across) == tour[0]:
            closed = True
        else:
            closed = False
    return closed
