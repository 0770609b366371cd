def reverse_head(path, pivot):
    n = len(path)
    cut = 0
    found = False
    i = 1
    while i < n - 1 and found == False:
        if path[i] == pivot:
            found = True
            cut = i
        i = i + 1
    result = []
    j = cut - 1
    while j >= 0:
        result.append(path[j])
        j = j - 1
    j = cut
    while j < n:
        result.append(path[j])
        j = j + 1
    return result
