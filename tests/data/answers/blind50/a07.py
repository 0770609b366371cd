def anagrams(word):
    found_words, used_indexes = set(), []

    def explore():
        if len(used_indexes) == len(word):
            found_words.add("".join([word[index] for index in used_indexes]))
        for letter_index in range(len(word)):
            if letter_index not in used_indexes:
                used_indexes.append(letter_index)
                used_indexes.pop()
                explore()

    explore()
    return sorted(found_words)
