def all_words(letters, length):
    wordList = []

    def build(soFar):
        if len(soFar) == length:
            wordList.append(soFar)
        else:
            for ch in letters[::-1]:
                build(ch + soFar)

    build("")
    return wordList
