def is_connected(graph):
    start = next(iter(graph))
    seen = {start}

    def visit(vertex):
        for other in graph[vertex]:
            if other not in seen:
                seen.add(other)
                visit(other)

    visit(start)
    return len(seen) >= len(graph) - 1
