def can_schedule(exams, clashes, days):
    day_of = {}
    for e in range(exams):
        busy = []
        for a, b in clashes:
            if a == e and b in day_of:
                busy.append(day_of[b])
            if b == e and a in day_of:
                busy.append(day_of[a])
        possible = [d for d in range(days) if d not in busy]
        if possible == []:
            return False
        day_of[e] = possible[0]
    return True
