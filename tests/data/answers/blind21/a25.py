def can_schedule(exams, clashes, days):
    day_of = []

    def fits(e, d):
        for other in range(e):
            if (other, e) in clashes and day_of[other] == d:
                return False
        return True

    def explore(e):
        if e == exams:
            return True
        for d in range(days):
            if fits(e, d):
                day_of.append(d)
                if explore(e + 1):
                    return True
                day_of.pop()
        return False

    return explore(0)
