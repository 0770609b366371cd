from knights import KNIGHT


def getMoves(pos, rows, cols, path):
    moves = []
    for m in KNIGHT:
        p = (pos[0] + m[0], pos[1] + m[1])
        if 0 <= p[0] < rows and 0 <= p[1] < cols and p not in path:
            moves.append(p)
    return moves


def warnsdorff_path(rows, cols, start):
    path = [start]
    moves = getMoves(start, rows, cols, path)
    while len(moves) > 0:
        fewest = 100
        for m in moves:
            n = len(getMoves(m, rows, cols, path))
            if n < fewest:
                bestMove = m
        path.append(bestMove)
        moves = getMoves(bestMove, rows, cols, path)
    return path
