from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    exits = {(r, c): set() for r in range(rows) for c in range(cols)}
    for r, c in exits:
        exits[r, c] = {(r + a, c + b) for a, b in KNIGHT} & exits.keys()

    def ride(here):
        while True:
            yield here
            options = exits.pop(here)
            if not options:
                break
            for o in options:
                exits[o].discard(here)
            here = max((-len(exits[o]), o) for o in options)[1]

    return [*ride(start)]
