# At turu - geri izleme odevi
from copy import deepcopy

BOYUT = 6
HAMLELER = list(zip((1, 2, 2, 1, -1, -2, -2, -1), (-2, -1, 1, 2, 2, 1, -1, -2)))


def uygun(tahta, satir, sutun):
    if min(satir, sutun) < 0 or max(satir, sutun) >= BOYUT:
        return False
    return tahta[satir][sutun] == "-"


def coz(tahta, satir, sutun, adim):
    yeni = deepcopy(tahta)
    yeni[satir][sutun] = str(adim)
    if adim == BOYUT * BOYUT:
        return yeni
    for a, b in HAMLELER:
        if uygun(yeni, satir + a, sutun + b):
            sonuc = coz(yeni, satir + a, sutun + b, adim + 1)
            if sonuc != []:
                return sonuc
    return None


bos = [list("-" * BOYUT) for _ in range(BOYUT)]
cevap = coz(bos, 1, 1, 1)
if cevap:
    for s in cevap:
        print(" ".join(k.center(3) for k in s))
else:
    print("Cozum bulunamadi")
