def without(letters, letter):
    rest = ""
    for other in letters:
        if other != letter:
            rest += other
    return rest


def all_words(letters, length):
    if length == 0:
        return [""]
    words = []
    for letter in letters:
        for ending in all_words(without(letters, letter), length - 1):
            words.append(letter + ending)
    return words
