def count_queens(side, blocked):
    q = []

    def anquan(l):
        h = len(q)
        if (h, l) in blocked:
            return False
        for i in range(h):
            if q[i] == l or h - i == abs(l - q[i]):
                return False
        return True

    def sou():
        if len(q) == side:
            return 1
        s = 0
        for l in range(side):
            if anquan(l):
                q.append(l)
                s += sou()
                q.pop()
        return s

    return sou()
