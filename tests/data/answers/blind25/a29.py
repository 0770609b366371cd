def all_words(letters, length):
    """Every word is a shorter word with one more letter stuck on."""
    if length == 0:
        return [""]
    shorter_words = all_words(letters, length - 1)
    my_words = []
    for letter in letters:
        for word in shorter_words:
            if word + letter not in my_words:
                my_words.append(word + letter)
    return my_words
