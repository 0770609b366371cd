from knights import KNIGHT


def find_tour(rows, cols, start):
    def go(p):
        if len(p) == rows * cols:
            return p
        r, c = p[-1]
        for a, b in KNIGHT:
            x, y = r + a, c + b
            if 0 <= x < rows and 0 < y < cols and (x, y) not in p:
                t = go(p + [(x, y)])
                if t:
                    return t
        return None

    return go([start])
