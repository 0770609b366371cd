def anquan(q, c):
    h = len(q)
    for i in range(h):
        if q[i] == c or h - i == abs(c - q[i]):
            return False
    return True


def count_queens(side, blocked):
    q = []

    def sou(h):
        if h == side:
            return 1
        s = 0
        for c in range(side):
            if (h, c) not in blocked and anquan(q, c):
                q.append(c)
                s += sou(h + 1)
                q.pop()
        return s

    return sou(0)
