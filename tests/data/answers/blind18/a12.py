def all_words(letters, length, word="", words=[]):
    if len(word) == length:
        words.append(word)
    else:
        for ch in letters:
            all_words(letters, length, word + ch, words)
    return words
