def all_words(letters, length):
    if length == 0:
        return [""]
    shorter = all_words(letters, length - 1)
    words = []
    for ch in letters:
        for w in shorter:
            words.append(w + ch)
    return words
