from knights import KNIGHT


def accessibility_table(tall, wide, been):
    doors = [[0 for x in range(wide)] for y in range(tall)]
    for y in range(tall):
        for x in range(wide):
            if (y, x) in been:
                doors[y][x] = 0
                continue
            for jump in KNIGHT:
                ny = y + jump[0]
                nx = x + jump[1]
                if ny in range(tall) and nx in range(wide):
                    doors[ny][nx] += 1
    return doors
