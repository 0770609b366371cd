from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    """Always jump to the square with the fewest ways out."""

    def jumps(sq):
        out = []
        for dr, dc in KNIGHT:
            if 0 <= sq[0] + dr < rows and 0 <= sq[1] + dc < cols:
                out.append((sq[0] + dr, sq[1] + dc))
        return out

    def ways_out(sq):
        return len(jumps(sq))

    path = [start]
    while True:
        options = [s for s in jumps(path[-1]) if s not in path]
        if options == []:
            break
        path.append(min(options, key=ways_out))
    return path
