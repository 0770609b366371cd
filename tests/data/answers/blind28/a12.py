def all_words(abc, n):
    if n == 0:
        return [""]
    if n == 1:
        return list(abc)
    fronts = all_words(abc, n // 2)
    backs = all_words(abc, n - n // 2)
    made = []
    for f in fronts:
        for b in backs:
            made.append(f + b)
    return made
