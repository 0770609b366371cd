def all_words(letters, length):
    words = []
    done = False
    if length == 0:
        words.append("")
        done = True
    if not done:
        if len(letters) > 0:
            shorter = all_words(letters, length - 1)
            for i in range(length):
                for word in shorter:
                    words.append(letters[i] + word)
    return words
