def period(perm):
    def home_after(origin, at):
        if perm[at] == origin:
            return 1
        return 1 + home_after(origin, perm[at])

    times = 1
    for origin in range(len(perm)):
        size = home_after(origin, origin)
        if times % size != 0:
            times = times * size
    return times
