def all_words(letters, length):
    if length == 0:
        return [""]
    shorter = all_words(letters, length - 1)
    words = []
    i = 0
    while i < len(letters):
        j = 0
        while j < len(shorter) - 1:
            words.append(letters[i] + shorter[j])
            j = j + 1
        i = i + 1
    return words
