# Passeio do cavalo - Estruturas de Dados I
# versao iterativa, com pilha
LINHAS, COLUNAS = 5, 6
SALTOS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))

tabuleiro = [[0] * COLUNAS for _ in range(LINHAS)]
direcao = [[0] * COLUNAS for _ in range(LINHAS)]

pilha = [(0, 0)]
tabuleiro[0][0] = 1
voltas = 0

while pilha and len(pilha) < LINHAS * COLUNAS:
    l, c = pilha[-1]
    if direcao[l][c] < 8:
        dl, dc = SALTOS[direcao[l][c]]
        direcao[l][c] += 1
        nl, nc = l + dl, c + dc
        if 0 <= nl < LINHAS and 0 <= nc < COLUNAS and tabuleiro[nl][nc] == 0:
            pilha.append((nl, nc))
            tabuleiro[nl][nc] = len(pilha)
    else:
        tabuleiro[l][c] = 0
        pilha.pop()
        voltas += 1

if pilha:
    for linha in tabuleiro:
        print(*("%2d" % v for v in linha))
else:
    print("Nao existe passeio.")
print("Retrocessos:", voltas)
