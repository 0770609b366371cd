def all_words(letters, length):
    # 长度为0时只有空字符串
    if length == 0:
        return [""]
    jieguo = []
    # 先求短一位的单词，再在后面加一个字母
    for danci in all_words(letters, length - 1):
        for zimu in letters:
            jieguo.append(danci + zimu)
    return jieguo
