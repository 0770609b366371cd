def many_climbs(stairs, strides):
    # fangfa[h] 是走到高度 h 的方法数
    fangfa = [0] * (stairs + 1)
    fangfa[0] = 1
    for gaodu in range(1, stairs + 1):
        # 看最后一步有多大
        for buchang in strides:
            fangfa[gaodu] += fangfa[gaodu - buchang]
    return fangfa[stairs]
