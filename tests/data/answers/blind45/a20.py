def backwards(squares):
    result = []
    for square in squares[::-1]:
        result.append(square)
        return result


def split_at(path, pivot):
    cut = path.index(pivot)
    return path[:cut], path[cut:]


def reverse_head(path, pivot):
    head, tail = split_at(path, pivot)
    return backwards(head) + tail
