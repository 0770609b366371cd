from collections import Counter

def spaced_pawns(rows, cols):
    if cols > rows:
        rows, cols = cols, rows
    # state = the last cols squares, 1 is a pawn
    states = Counter({(0,) * cols: 1})
    for r in range(rows):
        for c in range(cols):
            new = Counter()
            for st, n in states.items():
                new[st[1:] + (0,)] += n
                above = st[0]
                left = st[-1] if c > 0 else 0
                if above == 0 and left == 0:
                    new[st[1:] + (1,)] += n
            states = new
    return sum(states.values())
