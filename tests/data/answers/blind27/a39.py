def colour_counts(height, width, missing):
    odd_r, odd_c = height // 2, width // 2
    even_r, even_c = height - odd_r, width - odd_c
    white = even_r * even_c + odd_r * odd_c
    black = even_r * odd_c + odd_r * even_c
    gone = len([h for h in missing if h[0] % 2 == 0 and h[1] % 2 == 0])
    return (white - gone, black - (len(missing) - gone))
