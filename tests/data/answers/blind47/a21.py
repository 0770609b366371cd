def reverse_head(path, pivot):
    cut = 0
    while path[cut] != pivot:
        cut += 1
    result = []
    i = cut - 1
    while i > 0:
        result.append(path[i])
        i -= 1
    j = cut
    while j < len(path):
        result.append(path[j])
        j += 1
    return result
