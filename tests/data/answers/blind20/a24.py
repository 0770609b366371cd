def can_schedule(exams, clashes, days):
    plan = []  # plan[i] = day of exam i

    def fits(exam, day):
        for other in range(exam):
            if plan[other] == day and (other, exam) in clashes:
                return False
        return True

    def explore(exam):
        if exam == exams:
            return True
        for day in range(days):
            if fits(exam, day):
                plan.append(day)
                if explore(exam + 1):
                    return True
                plan.pop()
        return False

    return explore(0)
