def anagrams(word):
    found, used = set(), []
    n = len(word)

    def explore():
        if len(used) == n:
            text = ""
            i = 0
            while i < n:
                text = text + word[used[i]]
                i = i + 1
            found.add(text)
        k = 0
        while k < n:
            if k not in used:
                used.append(k)
                explore()
                used.pop()
                return
            k = k + 1

    explore()
    return sorted(found)
