"""Paardensprong volgens Warnsdorff, practicum week 5."""
import argparse
from typing import Iterator, NamedTuple


class Veld(NamedTuple):
    rij: int
    kolom: int


def sprongen(veld: Veld, hoogte: int, breedte: int) -> Iterator[Veld]:
    for dr in range(-2, 3):
        for dk in range(-2, 3):
            if dr * dr + dk * dk == 5:
                doel = Veld(veld.rij + dr, veld.kolom + dk)
                if 0 <= doel.rij < hoogte and 0 <= doel.kolom < breedte:
                    yield doel


def wandel(begin: Veld, hoogte: int, breedte: int) -> list[Veld]:
    route = [begin]

    def vrij(veld: Veld) -> list[Veld]:
        return [v for v in sprongen(veld, hoogte, breedte) if v not in route]

    while opties := vrij(route[-1]):
        route.append(min(opties, key=lambda v: len(vrij(v))))
    return route


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--hoogte", type=int, default=7)
    parser.add_argument("--breedte", type=int, default=9)
    args = parser.parse_args()
    r, k = (int(t) for t in input("Beginveld (rij,kolom): ").split(","))
    route = wandel(Veld(r, k), args.hoogte, args.breedte)
    print(" ".join(f"{chr(97 + v.kolom)}{v.rij + 1}" for v in route))
    rest = args.hoogte * args.breedte - len(route)
    print(f"Vastgelopen, nog {rest} velden over." if rest else "Gelukt!")
