def any_path(graph):
    failed = set()
    def go(p):
        if len(p) == len(graph): return p
        if (p[0], p[-1], len(p)) in failed: return None
        for o in graph[p[-1]]:
            if o not in p:
                f = go(p + [o])
                if f: return f
        failed.add((p[0], p[-1], len(p)))
    for v in graph:
        f = go([v])
        if f: return f
