def all_words(letters, length):
    if length == 0:
        return [""]
    if length == 1:
        return letters
    words = []
    for shorter in all_words(letters, length - 1):
        for ch in letters:
            words.append(shorter + ch)
    return words
