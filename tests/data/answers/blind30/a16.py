def all_words(letters, length):
    if length == 0:
        return [""]
    words = set()
    for shorter in all_words(letters, length - 1):
        for letter in set(letters):
            words.add(shorter + letter)
    return list(words)
