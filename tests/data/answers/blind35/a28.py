def reverse_head(path, pivot):
    new = list(path)
    i = 0
    j = pivot - 1
    while i < j:
        temp = new[i]
        new[i] = new[j]
        new[j] = temp
        i += 1
        j -= 1
    return new
