found = set()


def spell(word, used):
    return "".join([word[k] for k in used])


def explore(word, used):
    if len(used) == len(word):
        found.add(spell(word, used))
    for k in range(len(word)):
        if k not in used:
            used.append(k)
            explore(word, used)
            used.pop()


def anagrams(word):
    explore(word, [])
    return sorted(found)
