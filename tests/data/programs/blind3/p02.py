"""OOP lab 6: Springerproblem"""


class Feld:
    def __init__(self, zeile, spalte):
        self.zeile = zeile
        self.spalte = spalte
        self.nummer = None
        self.nachbarn = []

    def ist_frei(self):
        return self.nummer is None

    def auswege(self):
        return sum(1 for f in self.nachbarn if f.ist_frei())

    def __str__(self):
        return " --" if self.ist_frei() else "%3d" % self.nummer


class Brett:
    def __init__(self, hoehe, breite):
        self.felder = [[Feld(z, s) for s in range(breite)] for z in range(hoehe)]
        self.anzahl = hoehe * breite
        alle = [f for reihe in self.felder for f in reihe]
        for a in alle:
            for b in alle:
                if (a.zeile - b.zeile) ** 2 + (a.spalte - b.spalte) ** 2 == 5:
                    a.nachbarn.append(b)

    def besuche(self, feld, nummer=1):
        feld.nummer = nummer
        if nummer == self.anzahl:
            return True
        for ziel in sorted(feld.nachbarn, key=Feld.auswege):
            if ziel.ist_frei() and self.besuche(ziel, nummer + 1):
                return True
        feld.nummer = None
        return False

    def zeige(self):
        for reihe in self.felder:
            print(*reihe, sep="")


if __name__ == "__main__":
    brett = Brett(6, 7)
    if brett.besuche(brett.felder[2][3]):
        brett.zeige()
    else:
        print("Keine Loesung")
