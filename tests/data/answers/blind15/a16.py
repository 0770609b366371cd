from knights import KNIGHT


def find_tour(rows, cols, start):
    route = [start]

    def go():
        if len(route) == rows * cols:
            return True
        r, c = route[-1]
        for dr, dc in KNIGHT:
            r = r + dr
            c = c + dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in route:
                route.append((r, c))
                if go():
                    return True
                route.pop()
        return False

    if go():
        return route
    return None
