def teams(people, size):
    found, team = [], []

    def explore(k):
        members = len(team)
        if members == size:
            # the team is full, so save a copy of it
            finished_team = list(team)
            found.append(finished_team)
        elif k < len(people):
            person = people[k]
            next_index = k + 1
            # first with this person
            team.append(person)
            explore(next_index)
            # and then without
            team.pop()
            explore(next_index)

    explore(0)
    return found
