def all_words(letters, length):
    # base case: only the empty word has no letters
    if length == 0:
        empty_word = ""
        return [empty_word]

    # the smaller problem: words that are one letter shorter
    shorter_length = length - 1
    shorter_words = all_words(letters, shorter_length)

    # combine: put each letter in front of each shorter word
    finished_words = []
    used_letters = []
    for first_letter in letters:
        is_new_letter = first_letter not in used_letters
        if is_new_letter:
            used_letters.append(first_letter)
            for ending in shorter_words:
                whole_word = first_letter + ending
                finished_words.append(whole_word)
    return finished_words
