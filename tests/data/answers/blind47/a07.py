from knights import KNIGHT


def candidates(rows, cols, square, visited):
    row, col = square
    found = []
    for dr, dc in KNIGHT:
        other = (row + dr, col + dc)
        if 0 <= other[0] < rows and 0 <= other[1] < cols:
            if other not in visited:
                found.append(other)
    return found


def warnsdorff_path(rows, cols, start):
    path, visited = [start], {start}
    while True:
        rated = []
        for other in candidates(rows, cols, path[-1], visited):
            rated.append((len(candidates(rows, cols, other, visited)), other))
        if not rated:
            return path
        sorted(rated)
        square = rated[0][1]
        path.append(square)
        visited.add(square)
