def can_schedule(exams, clashes, days):
    def greedy(order):
        day = {}
        for e in order:
            free = [d for d in range(days) if all(day[o] != d for o in day if (o, e) in clashes or (e, o) in clashes)]
            if not free: return False
            day[e] = free[0]
        return True
    o = list(range(exams))
    return exams == 0 or any(greedy(o[k:] + o[:k]) for k in o)
