def can_schedule(exams, clashes, days):
    # the day of each exam placed so far
    day_of = {}

    def place(exam):
        # every exam has a day
        if exam == exams:
            return True
        # collect the days of the exams that clash with this one
        taken = []
        for pair in clashes:
            first = pair[0]
            second = pair[1]
            if first == exam and second in day_of:
                taken.append(day_of[second])
            if second == exam and first in day_of:
                taken.append(day_of[first])
        for day in range(days):
            is_free = day not in taken
            if is_free:
                day_of[exam] = day  # choose
                next_exam = exam + 1
                worked = place(next_exam)
                del day_of[exam]  # undo
                return worked
        return False

    answer = place(0)
    return answer
