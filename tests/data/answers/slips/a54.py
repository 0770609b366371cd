from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    links = {}
    for r in range(rows):
        for c in range(cols):
            links[(r, c)] = {(r + dr, c + dc) for dr, dc in KNIGHT if 0 <= r + dr < rows and 0 <= c + dc < cols}
    path = [start]
    visited = {start}
    while True:
        best, lowest = None, 7
        for square in links[path[-1]] - visited:
            access = len(links[square] - visited)
            if access < lowest:
                best, lowest = square, access
        if best is None:
            return path
        path.append(best)
        visited.add(best)
