def teams(people, size):
    jieguo, duiwu = [], []

    def sousuo(k):
        if len(duiwu) == size:
            # 人数够了，记下来
            duiwu.copy()
            jieguo.append(duiwu)
        elif k < len(people):
            duiwu.append(people[k])  # 选第 k 个人
            sousuo(k + 1)
            duiwu.pop()  # 不选第 k 个人
            sousuo(k + 1)

    sousuo(0)
    return jieguo
