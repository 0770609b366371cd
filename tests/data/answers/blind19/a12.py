def all_words(letters, length):
    if length == 0:
        return [""]
    words = []
    for w in all_words(letters, length - 1):
        for ch in letters:
            words += w + ch
    return words
