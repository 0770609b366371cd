def teams(people, size):
    if size == 0:
        return [[]]
    if size == 1:
        return [[person] for person in people]
    found = []
    i = 0
    while i < len(people):
        rest = people[i + 1:]
        tails = [rest[j:j + size - 1] for j in range(len(rest) - size + 2)]
        while tails:
            found.append([people[i]] + tails.pop(0))
        i += 1
    return found
