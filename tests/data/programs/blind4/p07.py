# 骑士周游 位运算版
import sys

hang, lie = map(int, sys.stdin.readline().split())
qx, qy = map(int, sys.stdin.readline().split())
MAN = (1 << hang * lie) - 1
FX = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]


def sousuo(x, y, zt):
    if zt == MAN:
        return [(x, y)]
    for a, b in FX:
        p, q = x + a, y + b
        if 0 <= p < hang and 0 <= q < lie and not zt >> (p * lie + q) & 1:
            hou = sousuo(p, q, zt | 1 << (p * lie + q))
            if hou:
                return [(x, y)] + hou
    return None


daan = sousuo(qx, qy, 1 << (qx * lie + qy))
print("无解" if daan is None else "->".join("(%d,%d)" % d for d in daan))
