def can_schedule(exams, clashes, days):
    when = []

    def ok(e, d):
        for other in range(e):
            if when[other] == d and (other, e) in clashes:
                return False
        return True

    def explore():
        if len(when) == exams:
            return True
        for d in range(days):
            if ok(len(when), d):
                when.append(d)
                if explore():
                    return True
                when.pop()
        return False

    return explore()
