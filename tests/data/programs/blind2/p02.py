"""Springerproblem - Uebungsblatt 6, Aufgabe 2"""
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Feld:
    zeile: int
    spalte: int

    def __add__(self, anderes):
        return Feld(self.zeile + anderes.zeile, self.spalte + anderes.spalte)


SPRUENGE = [Feld(2, 1), Feld(1, 2), Feld(-1, 2), Feld(-2, 1),
            Feld(-2, -1), Feld(-1, -2), Feld(1, -2), Feld(2, -1)]


@dataclass
class Brett:
    hoehe: int
    breite: int
    belegt: dict = field(default_factory=dict)

    def frei(self, f):
        return 0 <= f.zeile < self.hoehe and 0 <= f.spalte < self.breite and f not in self.belegt

    def ziele(self, f):
        return [f + s for s in SPRUENGE if self.frei(f + s)]

    def __str__(self):
        return "\n".join(
            " ".join(f"{self.belegt.get(Feld(z, s), 0):3}" for s in range(self.breite))
            for z in range(self.hoehe))


def suche(brett, f):
    brett.belegt[f] = len(brett.belegt) + 1
    if len(brett.belegt) == brett.hoehe * brett.breite:
        return True
    for ziel in sorted(brett.ziele(f), key=lambda g: len(brett.ziele(g))):
        if suche(brett, ziel):
            return True
    del brett.belegt[f]
    return False


if __name__ == "__main__":
    for start in (Feld(0, 0), Feld(2, 3), Feld(5, 1)):
        brett = Brett(6, 7)
        print("Start:", start)
        print(brett if suche(brett, start) else "keine Loesung")
