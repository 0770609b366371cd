def teams(people, size):
    found, team = [], []

    def explore(k):
        if len(team) == size:
            found.append(team.copy())
        elif k < len(people):
            team.append(people[k])
            return explore(k + 1)
            team.pop()
            return explore(k + 1)

    explore(0)
    return found
