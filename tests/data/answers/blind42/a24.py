def teams(people, size):
    found, team = [], []

    def explore(k):
        if len(team) == size:
            found.append(sorted(person for person in team))
        elif k < len(people):
            team.append(people[k])
            explore(k + 1)
            team.pop()
            explore(k + 1)

    explore(0)
    return found
