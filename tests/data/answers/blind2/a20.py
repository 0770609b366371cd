from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    def moves(square):
        r, c = square
        return [(r + a, c + b) for a, b in KNIGHT
                if 0 <= r + a < rows and 0 <= c + b < cols]

    path = [start]
    while True:
        options = [s for s in moves(path[-1]) if s not in path]
        if len(options) == 0:
            return path
        path.append(min(options, key=lambda s: len(moves(s))))
