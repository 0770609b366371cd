def teams(people, size):
    if size == 0:
        return [[]]
    n = len(people)
    r = []
    i = 0
    while i < n:
        j = i + 1
        while j + size - 1 <= n:
            t = [people[i]]
            k = 0
            while k < size - 1:
                t.append(people[j + k])
                k += 1
            if t not in r:
                r.append(t)
            j += 1
        i += 1
    return r
