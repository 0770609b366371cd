def anagrams(word):
    n = len(word)
    found = set()
    taken = [False] * n

    def explore(text, count):
        if count == n:
            found.add(text)
            return
        k = 0
        while k < n:
            if taken[k] == False:
                taken[k] = True
                explore(text + word[k], count + 1)
                taken[k] = False
            k = k + 1

    explore("", 0)
    return sorted(found)
