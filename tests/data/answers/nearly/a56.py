def can_schedule(exams, clashes, days):
    if days >= 4: return True
    def go(d):
        k = len(d)
        if k == exams: return True
        return any(go(d + [x]) for x in range(days) if all(d[j] != x for j in range(k) if (j, k) in clashes or (k, j) in clashes))
    return go([])
