def tied_squares(scores):
    piles = [[] for n in range(9)]
    for spot, doors in scores:
        piles[doors].append(spot)
    n = 1
    while n < 9:
        if piles[n] != []:
            return piles[n]
        n += 1
    return []
