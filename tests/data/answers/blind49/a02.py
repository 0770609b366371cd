def walks_needed(walks, error, wanted):
    k = error // wanted
    return walks * (k ^ 2)
