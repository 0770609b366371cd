def square_name(spot, tall):
    ranks = []
    for n in range(1, tall + 1):
        ranks += str(n)
    ranks.reverse()
    letter = chr(ord("a") + spot[1])
    return letter + ranks[spot[0]]
