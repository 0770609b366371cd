def domino_tilings(rows, cols):
    # a state is the frontier and the number of spare squares
    states = {((), rows * cols % 2): 1}
    for row in range(rows):
        for col in range(cols):
            new = {}
            for state in states:
                frontier = list(state[0])
                spare = state[1]
                following = []
                if (row, col) in frontier:
                    # covered already
                    frontier.remove((row, col))
                    following.append((frontier, spare))
                else:
                    # to the right
                    if col + 1 < cols and (row, col + 1) not in frontier:
                        following.append((frontier + [(row, col + 1)], spare))
                    # downwards
                    if row + 1 < rows:
                        following.append((frontier + [(row + 1, col)], spare))
                    if spare == 1:
                        following.append((frontier, 0))
                # merge the same states
                for squares, left in following:
                    key = (tuple(sorted(squares)), left)
                    new[key] = new.get(key, 0) + states[state]
            states = new
    total = 0
    for state in states:
        total += states[state]
    return total
