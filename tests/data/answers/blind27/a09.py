def square_name(pos, height):
    ranks = ""
    for n in range(height, 0, -1):
        ranks += str(n)
    letter = chr(ord("a") + pos[1])
    return letter + ranks[pos[0]]
