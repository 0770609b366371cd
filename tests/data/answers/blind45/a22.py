def anagrams(word):
    found, used = set(), []

    def explore():
        if len(used) == len(word):
            found.add("".join([word[k] for k in used]))
        for k in range(len(word)):
            if k not in used:
                used.append(k)
                explore()
                used.pop()

    explore()
    return sorted(found)
