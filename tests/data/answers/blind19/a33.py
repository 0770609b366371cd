def spaced_pawns(rows, cols):
    # state = the last cols squares, 1 for a pawn
    states = {tuple([0] * cols): 1}
    for r in range(rows):
        for c in range(cols):
            new = {}
            for st, n in states.items():
                choices = [0]
                if st[0] == 0 and (c == 0 or st[-1] == 0):
                    choices.append(1)
                for p in choices:
                    key = st[1:] + (p,)
                    new[key] = new.get(key, 0) + n
            states = new
    return sum(states.values())
