def teams(people, size):
    jieguo, duiwu = [], []

    def sousuo(k):
        if len(duiwu) == size:
            jieguo.append(duiwu[:])  # 存一份副本
        elif k < len(people):
            # 选第 k 个人
            duiwu.append(people[k])
            sousuo(k + 1)
            # 不选第 k 个人
            duiwu.pop()
            sousuo(k + 1)

    sousuo(0)
    return jieguo
