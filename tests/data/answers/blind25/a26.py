from knights import KNIGHT


def find_tour(rows, cols, start):
    tour = [start]
    been = set(start)

    def go():
        if len(tour) == rows * cols:
            return True
        r, c = tour[-1]
        for dr, dc in KNIGHT:
            nxt = (r + dr, c + dc)
            if 0 <= nxt[0] < rows and 0 <= nxt[1] < cols and nxt not in been:
                tour.append(nxt)
                been.add(nxt)
                if go():
                    return True
                tour.pop()
                been.remove(nxt)
        return False

    if go():
        return tour
    return None
