from knights import Board


def fewest_moves(source, target, height, width):
    b = Board(height, width)
    could_be = {source}
    for jumps in range(max(height, width) + 1):
        if target in could_be:
            return jumps
        could_be = {n for s in could_be for n in b.neighbors(s)}
    return None
