# Informatik Q1, Springerproblem


class Springerproblem:
    ZUEGE = {
        "NNO": (-2, 1), "ONO": (-1, 2), "OSO": (1, 2), "SSO": (2, 1),
        "SSW": (2, -1), "WSW": (1, -2), "WNW": (-1, -2), "NNW": (-2, -1),
    }

    def __init__(self, groesse):
        self.__n = groesse
        self.__feld = [[None] * groesse for _ in range(groesse)]
        self.__anzahl = 0

    def istFrei(self, z, s):
        return 0 <= z < self.__n and 0 <= s < self.__n and self.__feld[z][s] is None

    def setze(self, z, s):
        self.__anzahl += 1
        self.__feld[z][s] = self.__anzahl

    def entferne(self, z, s):
        self.__feld[z][s] = None

    def loese(self, z, s):
        self.setze(z, s)
        if self.__anzahl == self.__n ** 2:
            return True
        for dz, ds in self.ZUEGE.values():
            if self.istFrei(z + dz, s + ds) and self.loese(z + dz, s + ds):
                return True
        self.entferne(z, s)
        return False

    def __str__(self):
        return "\n".join("|".join(f"{w or '':>3}" for w in zeile) for zeile in self.__feld)


sp = Springerproblem(6)
print("Lösung gefunden:" if sp.loese(2, 1) else "Keine Lösung.")
print(sp)
