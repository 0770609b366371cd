def teams(people, size):
    found, team = [], []

    def explore(k):
        if len(team) == size:
            found.append(team.copy())
        elif k < len(people):
            team.append(people[k])
            explore(k + 1)
            team.pop()
            if len(team) == 0:  # begin a new team with the next person
                explore(k + 1)

    explore(0)
    return found
