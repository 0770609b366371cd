def inverse(order):
    where = {}
    for place in range(len(order)):
        where[order[place]] = place
    return [where[source] for source in sorted(where)]
