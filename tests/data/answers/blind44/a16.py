def teams(people, size):
    if size == 0:
        return [[]]
    if size == 1:
        return [[person] for person in people]
    found = []
    i = 0
    while i < len(people):
        j = i + 1
        while j + size - 1 <= len(people):
            found.append([people[i]] + people[j:j + size - 1])
            j += 1
        i += 1
    return found
