def spare_edges(field, bunch):
    once = []
    twice = []
    for member in bunch:
        for near in field.neighbors(member):
            if near not in once:
                once.append(near)
            elif near not in twice:
                twice.append(near)
    return len(once) + len(twice) - len(bunch) * 2
