def is_knight_move(a, b):
    down = abs(a[0] - b[0])
    across = abs(a[1] - b[1])
    return down + across == 3


def is_closed(tour):
    firstSquare = tour[0]
    lastSquare = tour[-1]
    if is_knight_move(lastSquare, firstSquare) == True:
        return True
    else:
        return False
