def backwards(squares):
    result = []
    for square in squares:
        result = [square] + result
    return result


def reverse_head(path, pivot):
    cut = path.index(pivot)
    return backwards(path[:cut]), path[cut:]
