def all_words(letters, length):
    if length == 0:
        return [""]
    words = []
    for i in range(len(letters)):
        shorter = all_words(letters[i:], length - 1)
        for w in shorter:
            words.append(letters[i] + w)
    return words
