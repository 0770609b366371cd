# At turu odevi
import random

random.seed(2024)
BOYUT = 6


def hamleler(kare):
    satir, sutun = kare
    sonuc = []
    for a, b in [(1, 2), (2, 1)]:
        for i in (1, -1):
            for j in (1, -1):
                if 1 <= satir + a * i <= BOYUT and 1 <= sutun + b * j <= BOYUT:
                    sonuc.append([satir + a * i, sutun + b * j])
    random.shuffle(sonuc)
    return sonuc


def gez(kare, yol):
    yol = yol + [tuple(kare)]
    if len(yol) == BOYUT * BOYUT:
        return yol
    for aday in hamleler(kare):
        if aday not in yol:
            cevap = gez(aday, yol)
            if cevap is not None:
                return cevap


tur = gez([1, 1], [])
if tur:
    print("Tur bulundu")
    for sira, kare in enumerate(tur, 1):
        print(sira, ". adim:", kare)
else:
    print("Tur bulunamadi")
