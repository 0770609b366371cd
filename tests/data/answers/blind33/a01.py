from collections import Counter


def domino_tilings(rows, cols):
    long, short = max(rows, cols), min(rows, cols)
    squares = [(r, c) for r in range(long) for c in range(short)]

    def following(state, r, c):
        if (r, c) in state:
            return [tuple(s for s in state if s != (r, c))]
        return [
            tuple(sorted(state + (s,)))
            for s in [(r, c + 1), (r + 1, c)]
            if s[0] < long and s[1] < short and s not in state
        ]

    states = Counter({(): 1})
    for r, c in squares:
        new = Counter()
        for state, count in states.items():
            new.update({s: count for s in following(state, r, c)})
        states = new
    return sum(count for state, count in states.items() if not state)
