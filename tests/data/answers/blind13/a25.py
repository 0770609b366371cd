def can_schedule(exams, clashes, days):
    day_of = []

    def fits(e, d):
        for earlier in range(e):
            if (earlier, e) in clashes and day_of[earlier] == d:
                return False
        return True

    def explore():
        if len(day_of) == exams:
            return True
        for d in range(days):
            if fits(len(day_of), d):
                day_of.append(d)
                if explore():
                    return True
                day_of.pop()
        return False

    return explore()
