def mirrored(path, width):
    jieguo = []
    b = 0
    for h, l in path:
        b = max(b, l)
    bian = 2 * b + 1
    for h, l in path:
        jieguo.append((h, bian - l))
    return jieguo
