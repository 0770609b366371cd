def can_schedule(exams, clashes, days):
    day_of = []

    def fits(e, d):
        for other in range(e):
            if day_of[other] == d:
                if (e, other) in clashes or (other, e) in clashes:
                    return False
        return True

    for e in range(exams):
        possible = [d for d in range(days) if fits(e, d)]
        if len(possible) == 0:
            return False
        day_of.append(possible[0])
    return True
