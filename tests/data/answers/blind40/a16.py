def teams(people, size):
    if size == 0 or size > len(people):
        return []
    found, team = [], []

    def explore(k):
        if len(team) == size:
            found.append(team.copy())
            return
        for i in range(k, len(people)):
            team.append(people[i])
            explore(i + 1)
            team.pop()

    explore(0)
    return found
