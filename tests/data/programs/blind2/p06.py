"""Knight's tour using the names of the squares, like in a chess book."""
FILES = "abcdef"
RANKS = "123456"


def reachable(square):
    f, r = FILES.index(square[0]), RANKS.index(square[1])
    for df, dr in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
        if f + df in range(len(FILES)) and r + dr in range(len(RANKS)):
            yield FILES[f + df] + RANKS[r + dr]


GRAPH = {f + r: list(reachable(f + r)) for f in FILES for r in RANKS}


def ride(route, seen):
    if len(route) == len(GRAPH):
        return route
    options = [s for s in GRAPH[route[-1]] if s not in seen]
    options.sort(key=lambda s: len(set(GRAPH[s]) - seen))
    for square in options:
        found = ride(route + (square,), seen | {square})
        if found:
            return found
    return None


home = input("Put the knight on: ").strip().lower()
game = ride((home,), set(home))
if game is None:
    print("No tour from", home)
else:
    print()
    for n, square in enumerate(game, 1):
        print(f"{n}. N{square}", end="\n" if n % 6 == 0 else "  ")
