from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    path, seen = [start], {start}
    def free(s):
        near = [(s[0] + a, s[1] + b) for a, b in KNIGHT]
        return [(r, c) for r, c in near if 0 <= r < rows and 0 <= c < cols and (r, c) not in seen]
    while True:
        options = [s for s in free(path[-1]) if len(free(s)) < 7]
        if not options:
            break
        r, c = min(options, key=lambda s: len(free(s)))
        path.append((r, c))
        seen.add((r, c))
    return path
