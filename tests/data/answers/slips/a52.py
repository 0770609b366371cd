def can_schedule(exams, clashes, days):
    d = [-1] * exams

    def f(e):
        if e == exams:
            return True
        for x in range(days):
            if all(d[a + b - e] != x for a, b in clashes if e in (a, b)):
                d[e] = x
                if f(e + 1):
                    return True
                d[e] = 0
        return False

    return f(0)
