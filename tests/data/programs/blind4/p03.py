"""Percorso del cavallo con la regola di Warnsdorff (numeri complessi)."""
from itertools import product

LATO = 12
SALTI = [s * 1j ** k for s in (2 + 1j, 1 + 2j) for k in range(4)]
CENTRO = complex(LATO - 1, LATO - 1) / 2
scacchiera = dict.fromkeys((complex(a, b) for a, b in product(range(LATO), repeat=2)), 0)


def uscite(z):
    return [z + s for s in SALTI if scacchiera.get(z + s) == 0]


def percorso(z):
    while z is not None:
        yield z
        z = min(uscite(z), key=lambda w: (len(uscite(w)), -abs(w - CENTRO)), default=None)


for numero, casella in enumerate(percorso(3 + 7j), start=1):
    scacchiera[casella] = numero

for b in range(LATO):
    print(*(f"{scacchiera[complex(a, b)]:3}" for a in range(LATO)))
print("Completo" if all(scacchiera.values()) else f"Bloccato dopo {numero} caselle")
