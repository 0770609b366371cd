def with_square(state, col, value):
    changed = list(state)
    changed[col] = value
    return tuple(changed)


def spaced_pawns(rows, cols):
    if cols > rows:
        rows, cols = cols, rows
    # for each column: is there a pawn on its last swept square?
    states = {tuple([0] * cols): 1}
    for row in range(rows):
        for col in range(cols):
            new = {}
            for state, count in states.items():
                empty = with_square(state, col, 0)
                new[empty] = new.get(empty, 0) + count
                if state[col] == 0 and (col == 0 or state[col - 1] == 0):
                    pawn = with_square(state, col, 1)
                    new[pawn] = new.get(pawn, 0) + count
            states = new
    return sum(states.values())
