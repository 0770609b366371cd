from knights import KNIGHT


def find_tour(rows, cols, start):
    tour = [start]

    def go(r, c):
        if len(tour) == rows * cols:
            return True
        for dr, dc in KNIGHT:
            r += dr
            c += dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in tour:
                tour.append((r, c))
                if go(r, c):
                    return True
                tour.pop()
        return False

    if go(start[0], start[1]):
        return tour
    return None
