def reverse_head(path, pivot):
    cut = path.index(pivot)
    new = []
    for square in path[:cut][::-1]:
        new.append(square)
    for square in path[cut:]:
        new.append(square)
        return new
