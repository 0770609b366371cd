def horse_moves(square, pieces):
    y, x = square
    landings = []
    for ty in range(10):
        for tx in range(9):
            if abs((ty - y) * (tx - x)) != 2:
                continue
            halfway = ((y + ty) // 2, (x + tx) // 2)
            if halfway not in pieces and (ty, tx) not in pieces:
                landings.append((ty, tx))
    return landings
