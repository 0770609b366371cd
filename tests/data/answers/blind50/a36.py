def walks_needed(walks, error, wanted):
    ratio = 0
    while (ratio * wanted < error):
        ratio = ratio + 1
    result = walks * (ratio ^ 2)
    return result
