# Zadanie 3: skoczek szachowy
class Znaleziono(Exception):
    pass


N = 5
RUCHY = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
wolne = {(w, k) for w in range(N) for k in range(N)}
trasa = []


def skocz(pole):
    wolne.remove(pole)
    trasa.append(pole)
    if not wolne:
        raise Znaleziono
    for a, b in RUCHY:
        cel = (pole[0] + a, pole[1] + b)
        if cel in wolne:
            try:
                skocz(cel)
            except Exception:
                pass
            trasa.pop()
            wolne.add(cel)


try:
    skocz((2, 2))
    print("Brak rozwiazania")
except Znaleziono:
    for w in range(N):
        print(" ".join("%2d" % (trasa.index((w, k)) + 1) for k in range(N)))
