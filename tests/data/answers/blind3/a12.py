from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    free = {complex(r, c) for r in range(rows) for c in range(cols) if (r, c) not in visited}

    def number(z):
        return sum(z + complex(*m) in free for m in KNIGHT) if z in free else 0

    return [[number(complex(r, c)) for c in range(cols)] for r in range(rows)]
