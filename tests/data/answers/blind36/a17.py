def teams(people, size):
    found, team = [], []
    n = len(people)

    def explore(k):
        if len(team) == size:
            found.append(team.copy())
            return
        i = k
        while i < n:
            team.append(people[i])
            explore(k + 1)
            team.pop()
            i += 1

    explore(0)
    return found
