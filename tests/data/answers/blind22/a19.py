def domino_tilings(rows, cols):
    if cols > rows:
        rows, cols = cols, rows
    states = {(): 1}
    for r in range(rows):
        for c in range(cols):
            new = {}
            for state in states:
                nexts = []
                if (r, c) in state:
                    nexts.append([s for s in state if s != (r, c)])
                else:
                    # flat
                    if c + 1 < cols and (r, c + 1) not in state:
                        nexts.append(list(state) + [(r, c + 1)])
                    # upright
                    if r + 1 < rows:
                        nexts.append(list(state) + [(r + 1, c)])
                for n in nexts:
                    key = tuple(sorted(n))
                    new[key] = new.get(key, 0) + states[state]
            states = new
    return states.get((), 0)
