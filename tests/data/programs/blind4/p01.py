# Oving 7 - Springerens vandring
from dataclasses import dataclass


@dataclass(frozen=True)
class Rute:
    linje: str
    rad: int

    def flytt(self, bort, opp):
        return Rute(chr(ord(self.linje) + bort), self.rad + opp)

    def __str__(self):
        return f"{self.linje}{self.rad}"


HOPP = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
BRETT = {Rute(l, r) for l in "abcdef" for r in range(1, 7)}


def vandre(her, ledige, logg):
    if not ledige:
        return True
    for bort, opp in HOPP:
        dit = her.flytt(bort, opp)
        if dit in ledige:
            ledige.remove(dit)
            logg.append(dit)
            if vandre(dit, ledige, logg):
                return True
            ledige.add(logg.pop())
    return False


tekst = input("Startrute (f.eks. a1): ").strip()
start = Rute(tekst[0], int(tekst[1]))
logg = [start]
if vandre(start, set(BRETT), logg):
    print(" - ".join(map(str, logg)))
else:
    print("Fant ingen vandring")
