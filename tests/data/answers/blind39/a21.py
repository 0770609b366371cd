def put_in_front(letter, words):
    longer = []
    for word in words:
        longer.append(letter + word)
    return longer


def all_words(letters, length):
    if length == 0:
        return [""]
    shorter = all_words(letters, length - 1)
    words = []
    for letter in sorted(set(letters)):
        words += put_in_front(letter, shorter)
    return words
