def domino_tilings(rows, cols):
    ways = {frozenset(): 1}
    for row in range(rows):
        for col in range(cols):
            new = {}
            for covered, count in ways.items():
                options = []
                if (row, col) in covered:
                    options.append(covered - {(row, col)})
                else:
                    if row + 1 < rows:
                        options.append(covered | {(row + 1, col)})
                    if col + 2 < cols and (row, col + 1) not in covered:
                        options.append(covered | {(row, col + 1)})
                for state in options:
                    new[state] = new.get(state, 0) + count
            ways = new
    return ways.get(frozenset(), 0)
