def can_schedule(exams, clashes, days):
    day_of = []

    def ok(day):
        exam = len(day_of)
        for other in range(exam):
            if day_of[other] == day and (other, exam) in clashes:
                return False
        return True

    def explore():
        if len(day_of) == exams:
            return True
        for day in range(days):
            if ok(day):
                day_of.append(day)
                if explore():
                    return True
                day_of.pop()
        return False

    return explore()
