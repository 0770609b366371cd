def anagrams(word):
    jieguo, yiyong = set(), []

    def tansuo():
        dangqian = "".join([word[k] for k in yiyong])
        # 长度够了就记下来
        if len(yiyong) == len(word):
            jieguo.add(dangqian)
        for k in range(len(word)):
            if word[k] not in dangqian:
                yiyong.append(k)  # 选择
                tansuo()
                yiyong.pop()  # 撤销

    tansuo()
    return sorted(jieguo)
