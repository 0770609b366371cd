# Paardensprong - een plat bord, vak = rij * BREEDTE + kolom
from typing import Iterator

HOOGTE = 4
BREEDTE = 4


def buren(vak: int) -> Iterator[int]:
    r, k = divmod(vak, BREEDTE)
    for ander in range(HOOGTE * BREEDTE):
        r2, k2 = divmod(ander, BREEDTE)
        if abs(r - r2) * abs(k - k2) == 2:
            yield ander


BUREN = [list(buren(v)) for v in range(HOOGTE * BREEDTE)]


def zoek(begin: int) -> list[int] | None:
    bezet = [False] * len(BUREN)
    bezet[begin] = True
    pad = [begin]
    stapel = [iter(BUREN[begin])]
    while stapel:
        if all(bezet):
            return pad
        for vak in stapel[-1]:
            if not bezet[vak]:
                bezet[vak] = True
                pad.append(vak)
                stapel.append(iter(BUREN[vak]))
                break
        else:
            stapel.pop()
            bezet[pad.pop()] = False
    return None


# door symmetrie zijn drie beginvakken genoeg
for begin in (0, 1, 5):
    print("begin", divmod(begin, BREEDTE), "->", zoek(begin) or "geen route")
