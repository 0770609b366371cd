def all_words(letters, length):
    if length == 0:
        return [""]
    shorter = all_words(letters, length - 1)
    words = set(shorter)
    for word in shorter:
        for letter in letters:
            words.add(word + letter)
    return list(words)
