def anagrams(word):
    found, used = set(), []
    n = len(word)

    def explore():
        if len(used) == n - 1:
            s = ""
            i = 0
            while i < len(used):
                s += word[used[i]]
                i += 1
            found.add(s)
        k = 0
        while k < n:
            if k not in used:
                used.append(k)
                explore()
                used.pop()
            k += 1

    explore()
    return sorted(found)
