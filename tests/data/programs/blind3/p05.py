# TP 3 : le cavalier d'Euler
from collections import namedtuple

Saut = namedtuple("Saut", "dx dy")
SAUTS = (Saut(1, 2), Saut(2, 1), Saut(2, -1), Saut(1, -2),
         Saut(-1, -2), Saut(-2, -1), Saut(-2, 1), Saut(-1, 2))


def cavalier(n, depart):
    vu = [[False] * n for _ in range(n)]
    chemin = []

    def explorer(x, y):
        vu[x][y] = True
        chemin.append((x, y))
        if len(chemin) == n * n:
            return True
        for s in SAUTS:
            x += s.dx
            y += s.dy
            if 0 <= x < n and 0 <= y < n and not vu[x][y] and explorer(x, y):
                return True
        i, j = chemin.pop()
        vu[i][j] = False
        return False

    explorer(*depart)
    return chemin


resultat = cavalier(6, (0, 1))
if resultat:
    print(" -> ".join("abcdef"[x] + str(y + 1) for x, y in resultat))
else:
    print("Pas de parcours")
