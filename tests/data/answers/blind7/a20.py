from knights import KNIGHT


def getMoves(pos, rows, cols):
    moves = []
    for m in KNIGHT:
        r = pos[0] + m[0]
        c = pos[1] + m[1]
        if 0 <= r < rows and 0 <= c < cols:
            moves.append((r, c))
    return moves


def warnsdorff_path(rows, cols, start):
    myPath = [start]
    while True:
        bestMove = None
        bestCount = 9
        for m in getMoves(myPath[-1], rows, cols):
            if m not in myPath:
                count = len(getMoves(m, rows, cols))
                if count < bestCount:
                    bestMove = m
                    bestCount = count
        if bestMove == None:
            return myPath
        myPath.append(bestMove)
