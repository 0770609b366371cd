def anagrams(word):
    found, used = set(), []

    def explore():
        if len(used) == len(word):
            found.add("".join(word[k] for k in used))
        for k in [i for i in range(len(word)) if i not in used]:
            used.append(k)
            explore()
            used.pop()

    explore()
    return sorted(found)
