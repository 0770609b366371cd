def can_schedule(exams, clashes, days):
    if exams == 0:
        return True
    day_of = [-1] * exams

    def place(exam):
        if exam == exams - 1:
            return True
        for day in range(days):
            ok = True
            for a, b in clashes:
                if a == exam and day_of[b] == day:
                    ok = False
                if b == exam and day_of[a] == day:
                    ok = False
            if ok == True:
                day_of[exam] = day
                if place(exam + 1) == True:
                    return True
                day_of[exam] = -1
        return False

    return place(0)
