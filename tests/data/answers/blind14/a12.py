def all_words(letters, length):
    if length == 1:
        return list(letters)
    words = []
    shorter = all_words(letters, length - 1)
    for ch in letters:
        for w in shorter:
            words.append(ch + w)
    return words
