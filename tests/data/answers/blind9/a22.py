def anagrams(word):
    found, used = set(), []

    def explore():
        for k in range(len(word)):
            if k not in used:
                used.append(k)
                explore()
                used.pop()
        if len(used) == len(word):
            found.add("".join([word[k] for k in used]))

    explore()
    return sorted(found)
