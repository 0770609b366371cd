def spaced_pawns(rows, cols):
    # a state is the columns whose latest square has a pawn
    states = {(): 1}
    for row in range(rows):
        for col in range(cols):
            new = {}
            for state, count in states.items():
                empty = tuple(sorted(set(state) - {col}))
                new[empty] = new.get(empty, 0) + count
                if col not in state and col - 1 not in state:
                    pawn = tuple(sorted(set(state) | {col}))
                    new[pawn] = new.get(pawn, 0) + count
            states = new
    return len(states)
