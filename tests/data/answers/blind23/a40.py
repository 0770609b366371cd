def can_schedule(exams, clashes, days):
    plan = []   # plan[e] is the day of exam e

    def ok(exam, day):
        for earlier in range(exam):
            if plan[earlier] == day and (earlier, exam) in clashes:
                return False
        return True

    def explore():
        if len(plan) == exams:
            return True
        for day in range(days):
            if ok(len(plan), day):
                plan.append(day)
                if explore():
                    return True
                plan.pop()
        return False

    return explore()
