def all_words(letters, length):
    if length == 0: return [""]
    shorter = all_words(letters, length-1)
    return [w+ch for ch in letters for w in shorter]
