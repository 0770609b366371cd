def teams(p, n):
    if n == 0:
        return [[]]
    if n == 1:
        return [[x] for x in p]
    f = []
    for i in range(len(p)):
        for j in range(i + 1, len(p) - n + 2):
            f.append([p[i]] + p[j : j + n - 1])
    return f
