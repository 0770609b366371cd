def can_schedule(exams, clashes, days):
    day_of = [0] * exams

    def fits(exam, day):
        for a, b in clashes:
            if a == exam and day_of[b] == day:
                return False
            if b == exam and day_of[a] == day:
                return False
        return True

    def place(exam):
        if exam == exams:
            return True
        for day in range(days):
            if fits(exam, day):
                day_of[exam] = day
                if place(exam + 1):
                    return True
                day_of[exam] = 0
        return False

    return place(0)
