from knights import Board


def end_at(path, rows, cols, goal):
    b = Board(rows, cols)
    n = len(path)
    q = [list(path)]
    s = {tuple(path)}
    i = 0
    while i < len(q):
        p = q[i]
        a = b.neighbors(p[n - 1])
        j = 0
        while j < n - 2:
            if p[j] in a:
                t = p[: j + 1]
                k = n - 1
                while k > j:
                    t.append(p[k])
                    k -= 1
                if tuple(t) not in s:
                    if t[n - 1] == goal:
                        return t
                    s.add(tuple(t))
                    q.append(t)
            j += 1
        i += 1
    return None
