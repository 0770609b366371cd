# Warnsdorff's rule: always go to the square with the fewest onward moves
import random

random.seed(1)
SIDE = 7
KNIGHT = [2 + 1j, 1 + 2j, -1 + 2j, -2 + 1j, -2 - 1j, -1 - 2j, 1 - 2j, 2 - 1j]
order = {}


def exits(z):
    return [w for w in (z + k for k in KNIGHT)
            if 0 <= w.real < SIDE and 0 <= w.imag < SIDE and w not in order]


def draw():
    for r in range(SIDE):
        print(" ".join("{:>2}".format(order.get(complex(r, c), ".")) for c in range(SIDE)))
    print()


# on an odd board we begin on the colour of the corners
here = random.choice([complex(r, c) for r in range(SIDE) for c in range(SIDE) if (r + c) % 2 == 0])
order[here] = 1
draw()
while options := exits(here):
    here = min(options, key=lambda w: len(exits(w)))
    order[here] = len(order) + 1
    draw()

print("Visited", len(order), "of", SIDE * SIDE, "squares")
