# Ratsun kierros, viikkotehtava 6
def ratkaise(korkeus, leveys, alku):
    siirrot = [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)]
    kayty = set()
    reitti = []

    def etsi(ruutu):
        kayty.add(ruutu)
        reitti.append(ruutu)
        if len(reitti) == korkeus * leveys:
            return True
        for seuraava in map(lambda s: (ruutu[0] + s[0], ruutu[1] + s[1]), siirrot):
            match seuraava:
                case (y, x) if not (0 <= y < korkeus and 0 <= x < leveys):
                    pass
                case _ if seuraava in kayty:
                    pass
                case _:
                    if etsi(seuraava):
                        return True
        reitti.pop()
        return False

    return reitti if etsi(alku) else []


tulos = ratkaise(5, 8, (4, 0))
print(f"Reitti: {tulos}" if tulos else "Reittiä ei löytynyt.")
