from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    path = [start]
    visited = {start}
    for step in range(rows * cols - 1):
        row, col = path[-1]
        best = None
        lowest = 9
        for dr, dc in KNIGHT:
            r = row + dr
            c = col + dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in visited:
                count = 0
                for dr2, dc2 in KNIGHT:
                    r2 = r + dr2
                    c2 = c + dc2
                    if 0 <= r2 < rows and 0 <= c2 < cols and (r2, c2) not in visited:
                        count += 1
                if count <= lowest:
                    best = (r, c)
                    lowest = count
        if best is None:
            break
        path.append(best)
        visited.add(best)
    return path
