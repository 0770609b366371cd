def reverse_head(path, pivot):
    cut = path.index(pivot)
    return list(reversed(path[:cut])) + [s for s in path[cut:]]
