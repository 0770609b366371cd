def teams(people, size):
    if size == 0:
        return [[]]
    return [
        [person] + rest
        for k, person in enumerate(people)
        for rest in teams(people[k:], size - 1)
    ]
