def is_connected(graph):
    names = list(graph)
    wet = {name: False for name in names}
    wet[names[0]] = True
    for name in names:
        if wet[name] or any(wet[friend] for friend in graph[name]):
            wet[name] = True
            for friend in graph[name]:
                wet[friend] = True
    return all(wet.values())
