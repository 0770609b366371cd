def all_words(alphabet, n):
    if n == 0:
        return [""]
    if n == 1:
        return list(alphabet)
    fronts = all_words(alphabet, n // 2)
    backs = all_words(alphabet, n // 2)
    return [f + b for f in fronts for b in backs]
