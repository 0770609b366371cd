def can_schedule(exams, clashes, days):
    nb = {e: set() for e in range(exams)}
    for a, b in clashes: nb[a].add(b); nb[b].add(a)
    day = {}
    while len(day) < exams:
        e = max((e for e in nb if e not in day), key=lambda e: (len({day[o] for o in nb[e] if o in day}), len(nb[e])))
        free = [d for d in range(days) if all(day.get(o) != d for o in nb[e])]
        if not free: return False
        day[e] = free[0]
    return True
