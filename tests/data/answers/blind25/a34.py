def can_schedule(exams, clashes, days):
    plan = []  # plan[e] is the day of exam e

    def ok(day):
        this_exam = len(plan)
        for other in range(this_exam):
            if plan[other] == day and (other, this_exam) in clashes:
                return False
        return True

    def explore():
        if len(plan) == exams:
            return True
        for day in range(days):
            if ok(day):
                plan.append(day)
                if explore():
                    return True
                plan.pop()
        return False

    return explore()
