def reverse_head(path, pivot):
    cut = path.index(pivot)
    new = list(path)
    new[:cut].reverse()
    return new
