def all_words(letters, length):
    if length == 0:
        return [""]
    if length == 1:
        return list(letters)
    halves = all_words(letters, length // 2)
    glued = []
    for front in halves:
        for back in halves:
            glued.append(front + back)
    return glued
