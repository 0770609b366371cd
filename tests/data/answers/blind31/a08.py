def can_schedule(exams, clashes, days):
    # the day of each exam
    day_of = [0] * exams

    def allowed(exam, day):
        for a, b in clashes:
            if a == exam and day_of[b] == day:
                return False
            if b == exam and day_of[a] == day:
                return False
        return True

    def explore(exam):
        if exam == exams:  # finished
            return True
        for day in range(days):
            if allowed(exam, day):
                before = day_of[exam]
                day_of[exam] = day  # choose
                if explore(exam + 1):
                    return True
                day_of[exam] = before  # undo
        return False

    return explore(0)
