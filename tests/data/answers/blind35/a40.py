def cut_side(side):
    sixes = [6 for _ in range((side - 5) // 6)]
    return sixes + [side - sum(sixes)]
