from collections import Counter


def spaced_pawns(rows, cols):
    # state = squares ahead where a pawn is not allowed
    states = Counter({(): 1})
    for r in range(rows):
        for c in range(cols):
            new = Counter()
            for banned, count in states.items():
                rest = [s for s in banned if s != (r, c)]
                new[tuple(rest)] += count
                if (r, c) not in banned:
                    more = set(rest)
                    if c + 1 < cols:
                        more.add((r, c + 1))
                    if r + 1 < rows:
                        more.add((r + 1, c))
                    new[tuple(sorted(more))] += count
            states = new
    return sum(states.values())
