from knights import KNIGHT


def candidates(square, rows, cols, visited):
    row, col = square
    found = []
    for dr, dc in KNIGHT:
        other = (row + dr, col + dc)
        if 0 <= other[0] < rows and 0 <= other[1] <= cols:
            if other not in visited:
                found.append(other)
    return found


def warnsdorff_path(rows, cols, start):
    path, visited = [start], {start}
    while True:
        best, lowest = None, 9
        for other in candidates(path[-1], rows, cols, visited):
            access = len(candidates(other, rows, cols, visited))
            if access < lowest:
                best, lowest = other, access
        if best is None:
            return path
        path.append(best)
        visited.add(best)
