def can_schedule(exams, clashes, days):
    plan = []   # plan[e] is the day of exam e

    def ok(e, d):
        for other in range(e):
            if (other, e) in clashes and plan[other] == d:
                return False
        return True

    def explore(e):
        if e == exams:
            return True
        for d in range(days):
            if ok(e, d):
                plan.append(d)
                if explore(e + 1):
                    return True
                plan.pop()
        return False

    return explore(0)
