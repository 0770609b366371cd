def all_words(letters, length):
    def build(n):
        if n == 0:
            return []
        return [w + [c] for w in build(n - 1) for c in letters]
    return ["".join(w) for w in build(length)]
