from knights import Board


def walk_length(side, start):
    b = Board(side)

    def go(trail):
        scored = []
        for n in b.neighbors(trail[-1]):
            if n not in trail:
                doors = [m for m in b.neighbors(n) if m not in trail]
                scored.append((len(doors), n))
        if not scored:
            return len(trail)
        return go(trail + [min(scored)[1]])

    return go([start])
