def spaced_pawns(rows, cols):
    # the frontier: is there a pawn on the latest square of each column?
    ways = {(0,) * cols: 1}
    for row in range(rows):
        for col in range(cols):
            new = {}
            for state, count in ways.items():
                choices = [0]
                if state[col] == 0 and (col == 0 or state[col - 1] == 0):
                    choices.append(1)
                for pawn in choices:
                    after = state[:col] + (pawn,) + state[col + 1:]
                    new[after] = new.get(after, 0) + count
        ways = new
    return sum(ways.values())
