def teams(people, size):
    found = []
    team = [None] * size

    def explore(k, count):
        if count == size:
            found.append(team)
            return
        i = k
        while i < len(people):
            team[count] = people[i]
            explore(i + 1, count + 1)
            i = i + 1

    explore(0, 0)
    return found
