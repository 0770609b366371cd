def all_words(letters, length):
    words = []

    def build(sofar):
        if len(sofar) == length:
            words.append(sofar)
        else:
            for ch in letters:
                build(sofar + ch)

    build("")
    return words
