from knights import KNIGHT


def legal_moves(here, height, width):
    jumps = []
    for m in KNIGHT:
        jumps.append((here[0] + m[0], here[1] + m[1]))
    for j in jumps:
        if j[0] not in range(height) or j[1] not in range(width):
            jumps.remove(j)
    return jumps
