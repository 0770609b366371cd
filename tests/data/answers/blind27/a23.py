from knights import Board


def end_at(tour, height, width, target):
    if tour[-1] == target:
        return tour
    b = Board(height, width)
    known = {tuple(tour)}
    batch = [list(tour)]
    while batch:
        fresh = []
        for t in batch:
            close = b.neighbors(t[-1])
            for i in range(len(t) - 2):
                if t[i] in close:
                    turned = t[:i + 1] + t[:i:-1]
                    if turned[-1] == target:
                        return turned
                    if tuple(turned) not in known:
                        known.add(tuple(turned))
                        fresh.append(turned)
        batch = fresh
    return None
