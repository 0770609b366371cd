def all_words(letters, length):
    if length == 0:
        return []
    return [first + rest for first in letters for rest in all_words(letters, length - 1)]
