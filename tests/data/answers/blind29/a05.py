def walks_needed(walks, error, wanted):
    total = walks
    while error > wanted:
        error = error / 2
        total *= 2**2
    return total
