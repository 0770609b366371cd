def anagrams(word):
    found = set()
    left = {}
    for letter in word:
        left[letter] = left.get(letter, 0) + 1

    def explore(text):
        if len(text) == len(word):
            found.add(text)
        for letter in left:
            if left[letter] > 0:
                left[letter] -= 1
                explore(text + letter)
                left[letter] += 1

    explore("")
    return sorted(found)
