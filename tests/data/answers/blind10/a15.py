from knights import KNIGHT


def find_tour(rows, cols, start):
    route = [start]
    used = set(start)

    def go(r, c):
        if len(route) == rows * cols:
            return True
        for dr, dc in KNIGHT:
            nxt = (r + dr, c + dc)
            if 0 <= nxt[0] < rows and 0 <= nxt[1] < cols and nxt not in used:
                route.append(nxt)
                used.add(nxt)
                if go(nxt[0], nxt[1]):
                    return True
                route.pop()
                used.remove(nxt)
        return False

    if go(start[0], start[1]):
        return route
    return None
