def is_connected(graph):
    q = next(iter(graph))
    kan, zhan = {q}, [q]
    while zhan:
        for d in graph[zhan.pop()]:
            if d not in kan:
                kan.add(d)
                zhan += d
    return len(kan) == len(graph)
