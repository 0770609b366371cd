import math


def nearest_first(points):
    lujing = [points[0]]
    shengxia = list(points[1:])
    while shengxia:
        zuijin = shengxia[0]
        for dian in shengxia:
            if math.dist(lujing[-1], dian) < math.dist(lujing[-1], zuijin):
                zuijin = dian
        lujing.append(zuijin)
        shengxia.remove(zuijin)
        return lujing
