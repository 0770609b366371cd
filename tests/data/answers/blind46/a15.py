def cut_side(side):
    # 不超过10就不用切
    if side <= 10:
        return [side]
    geshu = side // 6
    yushu = side % 6
    bufen = [6] * geshu
    # 余下的并到最后一段
    bufen[-1] += yushu
    return bufen
