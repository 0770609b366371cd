def can_schedule(exams, clashes, days):
    day = [-1] * exams

    def ok(e, d):
        i = 0
        while i < len(clashes):
            a = clashes[i][0]
            b = clashes[i][1]
            if a == e and day[b] == d:
                return False
            if b == e and day[a] == d:
                return False
            i += 1
        return True

    def explore(e):
        if e == exams:
            # every day must have its exam
            d = 0
            while d < days:
                if d not in day:
                    return False
                d += 1
            return True
        d = 0
        while d < days:
            if ok(e, d):
                day[e] = d
                if explore(e + 1):
                    return True
                day[e] = -1
            d += 1
        return False

    return explore(0)
