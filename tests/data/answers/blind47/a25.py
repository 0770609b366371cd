def anagrams(word):
    found, used = set(), []
    size = len(word)

    def explore():
        # a whole word has been built
        chosen = len(used)
        if chosen == size:
            letters = [word[k] for k in used]
            new_word = "".join(letters)
            found.add(new_word)
            return
        # choose what comes next
        for k in range(size):
            letter = word[k]
            is_free = letter not in used
            if is_free:
                used.append(k)
                explore()
                used.pop()

    explore()
    # alphabetical order
    result = sorted(found)
    return result
