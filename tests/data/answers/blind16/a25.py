def can_schedule(exams, clashes, days):
    day = []

    def ok(e, d):
        for other in range(e):
            if (other, e) in clashes or (e, other) in clashes:
                if day[other] == d:
                    return False
        return True

    def explore(e):
        if e == exams:
            return True
        for d in range(days):
            if ok(e, d):
                day.append(d)
                if explore(e + 1):
                    return True
                day.remove(d)
        return False

    return explore(0)
