def all_words(letters, length):
    """Every word is a shorter word with one more letter on the end."""
    if length == 0:
        return [""]
    return [w + ch for w in all_words(letters, length - 1) for ch in letters]
