def reverse_head(path, pivot):
    cut = path.index(pivot)
    return [path[cut - i] if i < cut else path[i] for i in range(len(path))]
