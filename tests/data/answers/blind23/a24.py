from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    """Follow Warnsdorff's rule until finished or stuck."""
    path = [start]

    def free(sq):
        targets = [(sq[0] + dr, sq[1] + dc) for dr, dc in KNIGHT]
        return [(r, c) for r, c in targets
                if 0 <= r < rows and 0 <= c < cols and (r, c) not in path]

    while free(path[-1]):
        rated = [(sq, len(free(sq))) for sq in free(path[-1])]
        square, _ = min(rated)
        path.append(square)
    return path
