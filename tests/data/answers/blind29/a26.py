def teams(people, size):
    jieguo, duiwu = [], []

    def tansuo(xiabiao):
        if len(duiwu) == size:
            jieguo.append(duiwu[:])
        elif xiabiao < len(people):
            duiwu.append(people[xiabiao])
            tansuo(xiabiao + 1)
            duiwu.pop()
            tansuo(xiabiao + 1)

    tansuo(0)
    return jieguo
