def can_schedule(exams, clashes, days):
    timetable = {}
    for exam in range(exams):
        busy = []
        for other in timetable:
            if (exam, other) in clashes or (other, exam) in clashes:
                busy.append(timetable[other])
        free_days = [d for d in range(days) if d not in busy]
        if len(free_days) == 0:
            return False
        timetable[exam] = free_days[0]
    return True
