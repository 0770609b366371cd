# Recorrido del caballo - Programacion II
def crear(n):
    return [[0] * n for _ in range(n)]


def mostrar(t):
    for fila in t:
        print(" ".join(f"{v:02d}" for v in fila))


def caballo(t, f, c, paso):
    n = len(t)
    if paso > n * n:
        return True
    for df, dc in zip([2, 1, -1, -2, -2, -1, 1, 2], [1, 2, 2, 1, -1, -2, -2, -1]):
        nf = f + df
        nc = c + dc
        if nf in range(n) and nc in range(n) and not t[nf][nc]:
            t[nf][nc] = paso
            exito = caballo(t, nf, nc, paso + 1)
            if not exito:
                t[nf][nc] = 0
            return exito
    return False


tam = 5
while True:
    print("\n1) Cambiar tamano\n2) Resolver\n3) Salir")
    opcion = input("Opcion: ")
    if opcion == "1":
        tam = int(input("Tamano: "))
    elif opcion == "2":
        f, c = [int(v) - 1 for v in input("Fila y columna (desde 1): ").split()]
        tablero = crear(tam)
        tablero[f][c] = 1
        if caballo(tablero, f, c, 2):
            mostrar(tablero)
        else:
            print("No hay solucion")
    elif opcion == "3":
        break
    else:
        print("Opcion no valida")
