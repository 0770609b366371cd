# Skoczek szachowy - wersja ze stosem, bez rekurencji
W, K = 5, 5
RUCHY = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]]

plansza = [[-1] * K for _ in range(W)]
stos = [{"w": 0, "k": 4, "ruch": 0}]
plansza[0][4] = 0

while 0 < len(stos) < W * K:
    gora = stos[-1]
    if gora["ruch"] == 8:
        stare = stos.pop()
        plansza[stare["k"]][stare["w"]] = -1
        continue
    dw, dk = RUCHY[gora["ruch"]]
    gora["ruch"] += 1
    w = gora["w"] + dw
    k = gora["k"] + dk
    if w < 0 or k < 0 or w >= W or k >= K:
        continue
    if plansza[w][k] != -1:
        continue
    plansza[w][k] = len(stos)
    stos.append({"w": w, "k": k, "ruch": 0})

if stos:
    print("Znaleziono droge")
    for wiersz in plansza:
        print(wiersz)
else:
    print("Brak rozwiazania")
