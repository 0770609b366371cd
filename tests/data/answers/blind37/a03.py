def all_words(letters, length):
    if length == 0:
        return [""]
    jieguo = []
    duan = all_words(letters, length - 1)
    for i in range(len(letters) - 1):
        for c in duan:
            jieguo.append(letters[i] + c)
    return jieguo
