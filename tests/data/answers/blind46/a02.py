def leaper_moves(a, b):
    zoufa = []
    # 正负号的所有组合
    for fuhao1 in (1, -1):
        for fuhao2 in (1, -1):
            diyi = (a * fuhao1, b * fuhao2)
            dier = (b * fuhao1, a * fuhao1)
            # 重复的不要
            if diyi not in zoufa:
                zoufa.append(diyi)
            if dier not in zoufa:
                zoufa.append(dier)
    return zoufa
