from collections import Counter


def spaced_pawns(rows, cols):
    # state = the pawns that can still be next to something
    states = Counter({(): 1})
    for r in range(rows):
        for c in range(cols):
            new = Counter()
            for pawns, n in states.items():
                keep = [p for p in pawns if p != (r - 1, c)]
                new[tuple(keep)] += n
                if (r - 1, c) not in pawns and (r, c - 1) not in pawns:
                    new[tuple(keep + [(r, c)])] += n
            states = new
    return sum(states.values())
