def all_words(letters, length):
    if length == 0:
        return [""]
    shorter = all_words(letters, length - 1)
    for x in letters:
        words = []
        for w in shorter:
            words.append(x + w)
    return words
