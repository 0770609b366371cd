def anagrams(word):
    found, used = set(), []
    letter_at = dict(enumerate(word))

    def explore():
        if len(used) == len(word):
            found.add("".join([letter_at[k] for k in used]))
        for k in set(range(len(word) - 1)) - set(used):
            used.append(k)
            explore()
            used.pop()

    explore()
    return sorted(found)
