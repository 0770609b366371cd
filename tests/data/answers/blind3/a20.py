from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    path = [start]

    def free(s):
        around = [(s[0] + a, s[1] + b) for a, b in KNIGHT]
        return [(r, c) for r, c in around if 0 <= r < rows and 0 <= c < cols and (r, c) not in path]

    while free(path[-1]):
        rated = [(s, len(free(s))) for s in free(path[-1])]
        path.append(min(rated)[0])
    return path
