def all_words(letters, length):
    if length == 0:
        return [""]
    shorter = all_words(letters, length - 1)
    result = []
    i = 0
    while i < len(shorter):
        j = 0
        while j < len(letters):
            result.append(shorter[i] + letters[j])
            j = j + 1
        i = i + 1
        return result
