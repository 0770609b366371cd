def anagrams(word):
    found, used = set(), []
    size = len(word)

    def explore():
        # have all the indexes been chosen?
        chosen = len(used)
        if chosen == size:
            # turn the indexes into a word
            text = word
            for index in used:
                letter = word[index]
                text = text + letter
            found.add(text)
        # try each index that is still free
        for k in range(size):
            is_free = k not in used
            if is_free:
                used.append(k)  # choose
                explore()
                used.pop()  # undo

    explore()
    answer = sorted(found)
    return answer
