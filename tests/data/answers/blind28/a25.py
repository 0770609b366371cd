def colour_counts(tall, wide, gaps):
    even_y = (tall + 1) // 2
    odd_y = tall // 2
    even_x = (wide + 1) // 2
    odd_x = wide // 2
    tally = [even_y * even_x + odd_y * odd_x, even_y * odd_x + odd_y * even_x]
    for gap in gaps:
        tally[sum(gap) % 2] -= 1
    return tuple(tally)
