JUMPS = {
    (1, 0): [(2, 1), (2, -1)],
    (-1, 0): [(-2, 1), (-2, -1)],
    (0, 1): [(1, 2), (-1, 2)],
    (0, -1): [(1, -2), (-1, 2)],
}

def horse_moves(square, pieces):
    r, c = square
    ok = []
    for leg in JUMPS:
        if (r + leg[0], c + leg[1]) not in pieces:
            for a, b in JUMPS[leg]:
                if -1 < r + a < 10 and -1 < c + b < 9 and (r + a, c + b) not in pieces:
                    ok.append((r + a, c + b))
    return ok
