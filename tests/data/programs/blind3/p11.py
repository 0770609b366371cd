# Passeio do cavalo
LADO = 5
casas = {}
for l in range(1, LADO + 1):
    for c in range(1, LADO + 1):
        casas[l, c] = 0


def mover(l, c, opcao):
    match opcao:
        case 1: return l - 2, c + 1
        case 2: return l - 1, c + 2
        case 3: return l + 1, c + 2
        case 4: return l + 2, c + 1
        case 5: return l + 2, c - 1
        case 6: return l + 1, c - 2
        case 7: return l - 1, c - 2
        case 8: return l - 2, c - 1


def tenta(atual, jogada):
    if jogada > LADO * LADO:
        return True
    for opcao in range(1, 8):
        destino = mover(atual[0], atual[1], opcao)
        if casas.get(destino) == 0:
            casas[destino] = jogada
            if tenta(destino, jogada + 1):
                return True
            casas[destino] = 0
    return False


inicio = tuple(int(t) for t in input("Linha e coluna iniciais: ").split())
casas[inicio] = 1
if tenta(inicio, 2):
    print()
    for (l, c), n in casas.items():
        print(f"{n:3}", end="\n" if c == LADO else "")
else:
    print("Nao existe passeio")
