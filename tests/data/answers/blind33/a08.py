def teams(people, size):
    found, team = [], []

    def explore(k):
        team_is_full = len(team) == size
        people_remain = k < len(people)
        if team_is_full:
            # the names in a team have to be in order (this also makes a copy)
            team_in_order = sorted(team)
            found.append(team_in_order)
        elif people_remain:
            person = people[k]
            next_index = k + 1
            # this person is in
            team.append(person)
            explore(next_index)
            # this person is out
            team.pop()
            explore(next_index)

    explore(0)
    return found
