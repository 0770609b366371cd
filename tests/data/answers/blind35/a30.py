def domino_tilings(rows, cols):
    states = {(): 0}
    for row in range(rows):
        for col in range(cols):
            new = {}
            for state in states:
                covered = False
                if (row, col) in state:
                    covered = True
                after = []
                if covered:
                    rest = list(state)
                    rest.remove((row, col))
                    after.append(rest)
                else:
                    if col + 1 < cols:
                        if (row, col + 1) not in state:
                            after.append(list(state) + [(row, col + 1)])
                    if row + 1 < rows:
                        after.append(list(state) + [(row + 1, col)])
                for squares in after:
                    key = tuple(sorted(squares))
                    if key in new:
                        new[key] += states[state]
                    else:
                        new[key] = states[state]
            states = new
    if () in states:
        return states[()]
    return 0
