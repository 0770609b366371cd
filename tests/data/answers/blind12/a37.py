def horse_moves(square, pieces):
    r, c = square
    # leg, then the two places it can go from there
    ways = [[(r-1,c), (r-2,c-1), (r-2,c+1)],
            [(r+1,c), (r+2,c-1), (r+2,c+1)],
            [(r,c-1), (r-1,c-2), (r+1,c-2)],
            [(r,c+1), (r-1,c+2), (r+1,c+2)]]
    res = []
    for w in ways:
        if w[0] not in pieces:
            for t in w[1:]:
                if 0 <= t[0] <= 9 and 0 <= t[1] <= 8 and t not in pieces:
                    res.append(t)
    return res
