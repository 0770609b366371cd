def all_words(letters, length):
    words = [""]
    if length == 0:
        return words
    shorter = all_words(letters, length - 1)
    words = []
    for letter in letters:
        group = []
        for rest in shorter:
            group.append(letter + rest)
        words.append(group)
    return words
