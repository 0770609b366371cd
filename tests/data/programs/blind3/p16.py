# kadai 8: knight tour (Warnsdorff)
SIZE = 12
DY = (-2, -1, 1, 2, 2, 1, -1, -2)
DX = (1, 2, 2, 1, -1, -2, -2, -1)


def make_knight(y0, x0):
    seen = [[False for x in range(SIZE)] for y in range(SIZE)]
    ys, xs = [y0], [x0]
    seen[y0][x0] = True

    def ok(y, x):
        return -1 < y < SIZE and -1 < x < SIZE and not seen[y][x]

    def degree(y, x):
        return [ok(y + DY[d], x + DX[d]) for d in range(8)].count(True)

    def jump():
        y, x = ys[-1], xs[-1]
        kouho = [(degree(y + DY[d], x + DX[d]), d) for d in range(8) if ok(y + DY[d], x + DX[d])]
        if not kouho:
            return False
        d = min(kouho)[1]
        ys.append(y + DY[d])
        xs.append(x + DX[d])
        seen[ys[-1]][xs[-1]] = True
        return True

    return jump, ys, xs


jump, ys, xs = make_knight(1, 2)
for t in range(2, SIZE * SIZE):
    if not jump():
        print("failed")
        break
else:
    print("tour complete!")

for t in range(len(ys)):
    print(f"({ys[t]:2},{xs[t]:2})", end="\n" if t % SIZE == SIZE - 1 else " ")
print()
