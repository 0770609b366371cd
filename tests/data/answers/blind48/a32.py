from knights import KNIGHT


def find_tour(rows, cols, start):
    p, v = [start], {start}

    def go(r, c):
        if len(p) == rows * cols:
            return True
        for a, b in KNIGHT:
            s = (r + a, c + b)
            if 0 <= s[0] < rows and 0 <= s[1] < cols and s not in v:
                p.append(s)
                v.add(s)
                if go(*s):
                    return True
                v.remove(p.pop())
        return False

    return p if go(*start) else None
