# Discrete Maths II, assignment 2: Hamiltonian path in the knight graph
from itertools import product

FILES = "abcd"
RANKS = "1234"

G = {f + r: [] for f, r in product(FILES, RANKS)}
for u, v in product(G, G):
    if abs(ord(u[0]) - ord(v[0])) * abs(int(u[1]) - int(v[1])) == 2:
        G[u].append(v)


def hamiltonian(walk):
    if len(walk) == len(G):
        yield walk
        return
    for v in G[walk[-1]]:
        if v not in walk:
            yield from hamiltonian(walk + [v])


print("|V| =", len(G), " |E| =", sum(map(len, G.values())) // 2)
answer = next(hamiltonian(["b1"]), None)
if answer is None:
    print("G has no Hamiltonian path from b1")
else:
    print(", ".join(answer))
