from collections import Counter


def spaced_pawns(rows, cols):
    # state = the squares that are not allowed a pawn any more
    states = Counter({(): 1})
    for r in range(rows):
        for c in range(cols):
            new = Counter()
            for state, count in states.items():
                rest = [s for s in state if s != (r, c)]
                new[tuple(rest)] += count
                if (r, c) not in state:
                    banned = set(rest)
                    if c + 1 < cols:
                        banned.add((r, c + 1))
                    if r + 1 < rows:
                        banned.add((r + 1, c))
                    new[tuple(sorted(banned))] += count
            states = new
    return sum(states.values())
