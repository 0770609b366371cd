from knights import KNIGHT

def getMoves(sq, rows, cols):
    moveList = []
    for m in KNIGHT:
        r = sq[0] + m[0]
        c = sq[1] + m[1]
        if r >= 0 and r < rows and c >= 0 and c < cols:
            moveList.append((r, c))
    return moveList

def warnsdorff_path(rows, cols, start):
    path = [start]
    while True:
        bestSquare = None
        bestCount = 9
        for sq in getMoves(path[-1], rows, cols):
            if sq not in path:
                count = len(getMoves(sq, rows, cols))
                if count < bestCount:
                    bestSquare = sq
                    bestCount = count
        if bestSquare == None:
            return path
        path.append(bestSquare)
