def can_schedule(exams, clashes, days):
    day_of = [-1] * exams

    def solve(exam):
        if exam == exams:
            return True
        found = False
        day = 0
        while day < days and found == False:
            conflicts = 0
            for i in range(len(clashes)):
                a = clashes[i][0]
                b = clashes[i][1]
                if a == exam and day_of[b] == day:
                    conflicts = conflicts + 1
                if b == exam and day_of[a] == day:
                    conflicts = conflicts + 1
            if conflicts == 0:
                day_of[exam] = day
                found = solve(exam + 1)
                day_of[exam] = -1
            day = day + 1
        return found

    return solve(0)
