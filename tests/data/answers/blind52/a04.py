def spaced_pawns(rows, cols):
    # 先列出一行里所有合法的摆法
    baifa = [()]
    for lie in range(cols):
        xin = []
        for hang in baifa:
            xin.append(hang + (0,))
            if lie == 0 or hang[-1] == 0:
                xin.append(hang + (1,))
        baifa = xin

    # 状态是上一行的摆法
    jishu = {(0,) * cols: 1}
    for _ in range(rows):
        xin_jishu = {}
        for shang, shuliang in jishu.items():
            for xia in baifa:
                keyi = True
                for lie in range(cols):
                    if shang[lie] == 1 and xia[lie] == 1:  # 上下相邻
                        keyi = False
                if keyi:
                    xin_jishu[xia] = shuliang
        jishu = xin_jishu
    return sum(jishu.values())
