from knights import Board


def sure_tour(height, width, origin):
    b = Board(height, width)
    trail = []
    used = set()
    jobs = [(origin, 0)]
    while jobs:
        spot, depth = jobs.pop()
        while len(trail) > depth:
            used.discard(trail.pop())
        trail.append(spot)
        used.add(spot)
        if len(trail) == height * width:
            return trail
        # the best square has to end up on top of the pile
        for doors in range(8, -1, -1):
            for n in reversed(b.neighbors(spot)):
                if n not in used and len(set(b.neighbors(n)) - used) == doors:
                    jobs.append((n, depth + 1))
    return None
