from knights import Board


def sure_tour(rows, cols, start):
    b = Board(rows, cols)
    links = {spot: list(b.neighbors(spot)) for spot in b}
    trail = []
    used = set()

    def doors(spot):
        return len([n for n in links[spot] if n not in used])

    # a job is a square, and how many squares come before it
    jobs = [(start, 0)]
    while jobs:
        spot, before = jobs.pop()
        while len(trail) > before:
            used.remove(trail.pop())
        trail.append(spot)
        used.add(spot)
        if len(trail) == rows * cols:
            return trail
        ranked = sorted([n for n in links[spot] if n not in used], key=doors)
        for n in ranked[::-1]:
            jobs.append((n, before + 1))
    return None
