def anagrams(word):
    if word == "":
        return [""]
    made = set()
    for shorter in anagrams(word[1:]):
        for gap in range(len(shorter) + 1):
            made.add(shorter[:gap] + word[0] + shorter[gap:])
    return sorted(made)
