def shuffled(pixels, order):
    jieguo = list(pixels)
    beifen = None
    for weizhi, laiyuan in enumerate(order):
        # 先把开头的像素存起来
        if weizhi == 0:
            beifen = jieguo[0]
        if laiyuan == 0:
            jieguo[weizhi] = beifen
        else:
            jieguo[weizhi] = jieguo[laiyuan]
    return jieguo
