def spaced_pawns(rows, cols):
    colours = [(r + c) % 2 for r in range(rows) for c in range(cols)]
    return 1 + sum(2 ** colours.count(k) - 1 for k in (0, 1))
