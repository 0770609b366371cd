def can_schedule(exams, clashes, days):
    def conflict(x, y):
        return (x, y) in clashes or (y, x) in clashes

    def biggest(bunch, nxt):
        best = len(bunch)
        for e in range(nxt, exams):
            if all(conflict(e, member) for member in bunch):
                best = max(best, biggest(bunch + [e], e + 1))
        return best

    return biggest([], 0) <= days
