def anagrams(word):
    found, used = set(), []

    def explore():
        # all the letters are used, so save the word
        if len(used) == len(word):
            found.add("".join([word[k] for k in used]))
        for k in range(len(word)):
            if k not in used:
                used.append(k)  # choose
                explore()
                used.pop()  # undo
                return

    explore()
    return sorted(found)
