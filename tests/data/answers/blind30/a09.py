def can_schedule(exams, clashes, days):
    day_of = []

    def explore():
        success = False
        if len(day_of) == exams:
            success = True
        else:
            exam = len(day_of)
            for day in range(days):
                if not success:
                    ok = True
                    for a, b in clashes:
                        if a == exam and b < exam:
                            if day_of[b] == day:
                                ok = False
                        if b == exam and a < exam:
                            if day_of[a] == day:
                                ok = False
                    if ok:
                        day_of.append(day)
                        if explore():
                            success = True
                        day_of.pop()
        return success

    return explore()
