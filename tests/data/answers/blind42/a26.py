def put_in_front(letter, words):
    result = []
    for word in words:
        result.append(letter + word)
    return result


def all_words(letters, length):
    if length == 1:
        return list(letters)
    shorter = all_words(letters, length - 1)
    words = []
    for letter in letters:
        words += put_in_front(letter, shorter)
    return words
