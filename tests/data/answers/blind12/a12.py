def all_words(letters, length):
    if length == 0:
        return [""]
    words = []
    shorter = all_words(letters, length-1)
    for w in shorter:
        for l in letters:
            if l not in w:
                words.append(w + l)
    return words
