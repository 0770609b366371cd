def teams(people, size):
    found = []
    chosen = set()

    def explore(k):
        if len(chosen) == size:
            found.append([people[i] for i in sorted(chosen)])
        elif len(people) - k > size - len(chosen):  # enough people left
            chosen.add(k)
            explore(k + 1)
            chosen.remove(k)
            explore(k + 1)

    explore(0)
    return found
