def can_schedule(exams, clashes, days):
    plan = []

    def allowed(day):
        exam = len(plan)
        for earlier in range(exam):
            if plan[earlier] == day and (earlier, exam) in clashes:
                return False
        return True

    def explore():
        if len(plan) == exams:
            return True
        for day in range(days):
            if allowed(day):
                plan.append(day)
                if explore():
                    return True
                plan.pop()
        return False

    return explore()
