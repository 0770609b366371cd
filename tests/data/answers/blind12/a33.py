from collections import Counter

def spaced_pawns(rows, cols):
    if cols > rows:
        rows, cols = cols, rows
    # state = the lowest square in each column, 1 if it has a pawn
    states = Counter({tuple([0]*cols): 1})
    for r in range(rows):
        for c in range(cols):
            new = Counter()
            for st, n in states.items():
                l = list(st)
                l[c] = 0
                new[tuple(l)] += n
                if st[c] == 0 and (c == 0 or st[c-1] == 0):
                    l[c] = 1
                    new[tuple(l)] += n
            states = new
    return sum(states.values())
