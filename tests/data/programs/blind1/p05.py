# 12x12 list, the two outer rings are the wall
WALL = -1
field = [WALL] * 144
for r in range(2, 10):
    for c in range(2, 10):
        field[r * 12 + c] = 0
JUMPS = [-25, 25, -23, 23, -14, 14, -10, 10]


def search(pos, depth):
    field[pos] = depth
    if depth == 64:
        return True
    for j in JUMPS:
        if field[pos + j] == 0:
            if search(pos + j, depth + 1):
                return True
    field[pos] = 0
    return False


def main():
    row, col = 3, 4
    print("thinking...")
    if search((row + 2) * 12 + col + 2, 1):
        for r in range(2, 10):
            print(field[r * 12 + 2:r * 12 + 10])
    else:
        print("nothing found")


main()
