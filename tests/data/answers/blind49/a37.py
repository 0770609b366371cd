from knights import KNIGHT


def candidates(square, path, rows, cols):
    found = []
    for dr, dc in KNIGHT:
        r, c = square[0] + dr, square[1] + dc
        if 0 <= r < rows and 0 <= c < cols and (r, c) not in path:
            found.append((r, c))
    return found


def warnsdorff_path(rows, cols, start):
    path = [start]

    def access(square):
        return len(candidates(square, path, rows, cols))

    while len(path) < rows * cols:
        options = candidates(path[-1], path, rows, cols)
        if not options:
            return None
        path.append(min(options, key=access))
    return path
