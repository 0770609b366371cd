from collections import Counter


def spaced_pawns(rows, cols):
    # state = the most recent thing put in each column, 1 is a pawn
    states = Counter()
    states[tuple([0] * cols)] = 1
    for r in range(rows):
        for c in range(cols):
            new = Counter()
            for st, n in states.items():
                a = list(st)
                a[c] = 0
                new[tuple(a)] += n
                if st[c] == 0 and (c == 0 or st[c - 1] == 0):
                    a[c] = 1
                    new[tuple(a)] += n
            states = new
    return sum(states.values())
