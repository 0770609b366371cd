def can_schedule(exams, clashes, days):
    # day_of[k] is the day that exam k has been given
    day_of = []

    def explore():
        next_exam = len(day_of)
        all_placed = next_exam == exams
        if all_placed:
            return True

        # find the days used by earlier exams that clash with this one
        forbidden_days = []
        for one, other in clashes:
            earlier_exam = min(one, other)
            later_exam = max(one, other)
            if later_exam == next_exam and earlier_exam < next_exam:
                forbidden_days.append(day_of[earlier_exam])

        # empty days are all alike, so trying one of them is enough
        days_in_use = len(set(day_of))
        days_to_try = min(days, days_in_use + 1)

        for day in range(days_to_try):
            day_is_free = day not in forbidden_days
            if day_is_free:
                day_of.append(day)  # choose
                rest_works = explore()
                if rest_works:
                    return True
                day_of.pop()  # undo
        return False

    enough_days = explore()
    return enough_days
