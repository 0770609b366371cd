def all_words(letters, length):
    if length == 0 or len(letters) == 0:
        return [""]
    all_shorter_words = all_words(letters, length - 1)
    finished_words = []
    for first_letter in letters:
        for shorter_word in all_shorter_words:
            finished_words.append(first_letter + shorter_word)
    return finished_words
