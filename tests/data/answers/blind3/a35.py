def domino_tilings(rows, cols):
    short, long = sorted((rows, cols))
    states = {frozenset(): 1}
    for r in range(long):
        for c in range(short):
            new = {}
            for taken, n in states.items():
                if (r, c) in taken:
                    after = [taken - {(r, c)}]
                else:
                    after = [taken | {s} for s in [(r + 1, c), (r, c + 1)]
                             if s[0] < long and s[1] < short and s not in taken]
                for state in after:
                    new[state] = new.get(state, 0) + n
            states = new
    return states.get(frozenset(), 0)
