def can_schedule(exams, clashes, days):
    enemies = {exam: set() for exam in range(exams)}
    for a, b in clashes:
        enemies[a].add(b)
        enemies[b].add(a)
    on_day = dict.fromkeys(range(days), set())

    def explore(exam):
        if exam == exams:
            return True
        for day in on_day:
            if not enemies[exam] & on_day[day]:
                on_day[day].add(exam)
                if explore(exam + 1):
                    return True
                on_day[day].remove(exam)
        return False

    return explore(0)
