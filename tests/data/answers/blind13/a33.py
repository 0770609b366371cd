from collections import Counter

def spaced_pawns(rows, cols):
    # state = the latest square in each column, 1 is a pawn
    states = Counter({tuple([0]*cols): 1})
    for r in range(rows):
        for c in range(cols):
            new = Counter()
            for st, n in states.items():
                x = list(st)
                x[c] = 0
                new[tuple(x)] += n
                if st[c] == 0 and (c == 0 or st[c-1] == 0):
                    x[c] = 1
                    new[tuple(x)] += n
            states = new
    return sum(states.values())
