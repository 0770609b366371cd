def is_closed(tour):
    firstSquare = tour[0]
    lastSquare = tour[len(tour) - 1]
    rowDiff = abs(lastSquare[0] - firstSquare[0])
    colDiff = lastSquare[1] - firstSquare[1]
    if rowDiff == 1 and colDiff == 2:
        return True
    elif rowDiff == 2 and colDiff == 1:
        return True
    else:
        return False
