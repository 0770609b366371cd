def all_words(letters, length):
    if length <= 1:
        return [""]
    words = []
    for letter in letters:
        for rest in all_words(letters, length - 1):
            words.append(letter + rest)
    return words
