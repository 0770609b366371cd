from collections import Counter


def domino_tilings(rows, cols):
    rows, cols = max(rows, cols), min(rows, cols)
    states = Counter({(): 1})
    for r, c in [(r, c) for r in range(rows) for c in range(cols)]:
        new = Counter()
        for state, count in states.items():
            if (r, c) in state:
                following = [tuple(s for s in state if s != (r, c))]
            else:
                following = [
                    tuple(sorted(state + (s,)))
                    for s in [(r, c + 1), (r + 1, c)]
                    if s[0] < rows and s[1] < cols and s not in state
                ]
            new.update({f: count for f in following})
        states = new
    return sum(states.values())
