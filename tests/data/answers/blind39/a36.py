def teams(people, size):
    if size == 0:
        return [[]]
    return [
        [first] + rest
        for k, first in enumerate(people)
        if len(people) - k >= size
        for rest in teams(people[k + 1 :], size - 1)
    ]
