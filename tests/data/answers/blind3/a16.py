from knights import KNIGHT


def find_tour(rows, cols, start, path=[]):
    path.append(start)
    if len(path) == rows * cols:
        return list(path)
    for dr, dc in KNIGHT:
        r, c = start[0] + dr, start[1] + dc
        if 0 <= r < rows and 0 <= c < cols and (r, c) not in path:
            tour = find_tour(rows, cols, (r, c))
            if tour:
                return tour
    path.pop()
    return None
