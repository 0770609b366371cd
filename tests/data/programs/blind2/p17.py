# Giro del cavallo, regola di Warnsdorff con ritorno all'indietro
from collections import namedtuple
from itertools import product

Casella = namedtuple("Casella", "riga colonna")
LATO = 12
MOSSE = [(a, b) for a, b in product(range(-2, 3), repeat=2) if a * a + b * b == 5]
scacchiera = {Casella(r, c): 0 for r, c in product(range(LATO), repeat=2)}


def libere(p):
    vicine = [Casella(p.riga + a, p.colonna + b) for a, b in MOSSE]
    return [q for q in vicine if scacchiera.get(q) == 0]


def distanza_dal_centro(p):
    centro = (LATO - 1) / 2
    return (p.riga - centro) ** 2 + (p.colonna - centro) ** 2


def cerca(p, numero):
    scacchiera[p] = numero
    if numero == len(scacchiera):
        return True
    candidate = libere(p)
    if len(candidate) > 2:
        candidate = candidate.sort(key=lambda q: (len(libere(q)), -distanza_dal_centro(q)))
    elif len(candidate) == 2 and len(libere(candidate[1])) < len(libere(candidate[0])):
        candidate.reverse()
    for q in candidate:
        if cerca(q, numero + 1):
            return True
    scacchiera[p] = 0
    return False


if cerca(Casella(0, 0), 1):
    for r in range(LATO):
        print("".join(f"{scacchiera[Casella(r, c)]:4}" for c in range(LATO)))
else:
    print("Nessun giro trovato")
