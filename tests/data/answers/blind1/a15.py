from knights import KNIGHT


def find_tour(rows, cols, start, path=[]):
    path.append(start)
    if len(path) == rows * cols:
        return list(path)
    for dr, dc in KNIGHT:
        r = start[0] + dr
        c = start[1] + dc
        if 0 <= r < rows and 0 <= c < cols and (r, c) not in path:
            result = find_tour(rows, cols, (r, c), path)
            if result is not None:
                return result
    path.pop()
    return None
