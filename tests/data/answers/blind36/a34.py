def cut_side(side):
    if side < 12:  # too short for two blocks
        return [side]
    last = min(n for n in range(5, 11) if (side - n) % 6 == 0)
    return [6 for _ in range((side - last) // 6)] + [last]
