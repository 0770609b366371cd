# Tarea 4 - Recorrido del caballo
FILAS = 5
COLUMNAS = 6
paso = 0

tablero = []
for f in range(FILAS):
    tablero.append([])
    for c in range(COLUMNAS):
        tablero[f].append(0)


def poner(f, c):
    global paso
    paso += 1
    tablero[f][c] = paso


def quitar(f, c):
    tablero[f][c] = 0


def saltos(f, c):
    lista = []
    for a in (-2, -1, 1, 2):
        for b in (-2, -1, 1, 2):
            if abs(a) != abs(b) and 0 <= f + a < FILAS and 0 <= c + b < COLUMNAS:
                lista.append((f + a, c + b))
    return lista


def buscar(f, c):
    poner(f, c)
    if paso == FILAS * COLUMNAS:
        return True
    for nf, nc in saltos(f, c):
        if tablero[nf][nc] == 0:
            if buscar(nf, nc):
                return True
    quitar(f, c)
    return False


if buscar(0, 0):
    print("Recorrido encontrado:")
    for fila in tablero:
        print(" ".join(str(v).rjust(2) for v in fila))
else:
    print("No hay solucion")
