def all_words(letters, length):
    words = []

    def build(so_far):
        if len(so_far) == length:
            words.append(so_far)
        else:
            for ch in letters:
                build(so_far + ch)

    build("")
    return words
