from knights import KNIGHT

def warnsdorff_path(rows, cols, start):
    trail = [start]

    def options(pos):
        result = []
        for dr, dc in KNIGHT:
            r, c = pos[0] + dr, pos[1] + dc
            if r not in range(rows) and c not in range(cols):
                continue
            if (r, c) not in trail:
                result.append((r, c))
        return result

    while len(trail) < rows * cols and options(trail[-1]):
        trail.append(min(options(trail[-1]), key=lambda p: len(options(p))))
    return trail
