from collections import Counter


def domino_tilings(rows, cols):
    if min(rows, cols) == 1:
        return 1  # the dominoes can only lie in a line
    rows, cols = max(rows, cols), min(rows, cols)
    states = Counter({(): 1})
    for r, c in [(r, c) for r in range(rows) for c in range(cols)]:
        new = Counter()
        for state, count in states.items():
            if (r, c) in state:
                following = [tuple(s for s in state if s != (r, c))]
            else:
                following = [
                    tuple(sorted(state + ((a, b),)))
                    for a, b in [(r, c + 1), (r + 1, c)]
                    if a < rows and b < cols and (a, b) not in state
                ]
            for f in following:
                new[f] += count
        states = new
    return sum(states.values())
