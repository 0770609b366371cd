def can_schedule(exams, clashes, days):
    plan = []  # plan[e] is the day of exam e

    def fits(day):
        e = len(plan)
        for other in range(e):
            if plan[other] == day and (other, e) in clashes:
                return False
        return True

    def explore():
        if len(plan) == exams:
            return True
        for day in range(days):
            if fits(day):
                plan.append(day)
                if explore():
                    return True
                plan.pop()
        return False

    return explore()
