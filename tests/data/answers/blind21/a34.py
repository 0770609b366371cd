from collections import Counter


def spaced_pawns(rows, cols):
    # state = squares coming up that can't have a pawn
    states = Counter({(): 1})
    for r in range(rows):
        for c in range(cols):
            new = Counter()
            for state, n in states.items():
                rest = [s for s in state if s != (r, c)]
                new[tuple(rest)] += n
                if (r, c) not in state:
                    more = set(rest)
                    if c + 1 < cols:
                        more.add((r, c + 1))
                    if r + 1 < rows:
                        more.add((r + 1, c))
                    new[tuple(sorted(more))] += n
            states = new
    return sum(states.values())
