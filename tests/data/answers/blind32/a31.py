def anagrams(word):
    found, used = set(), []
    word_length = len(word)

    # one letter cannot be moved around
    if word_length == 1:
        return word

    def explore():
        all_letters_used = len(used) == word_length
        if all_letters_used:
            letters = [word[k] for k in used]
            new_word = "".join(letters)
            found.add(new_word)
        for k in range(word_length):
            is_unused = k not in used
            if is_unused:
                used.append(k)  # choose
                explore()
                used.pop()  # undo

    explore()
    in_order = sorted(found)
    return in_order
