def visit(graph, node, marked):
    marked.append(node)
    for friend in graph[node]:
        if friend not in marked:
            return visit(graph, friend, marked)
    return marked


def is_connected(graph):
    everyone = visit(graph, list(graph)[0], [])
    return len(everyone) == len(graph)
