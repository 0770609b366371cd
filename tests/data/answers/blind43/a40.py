def walks_needed(walks, error, wanted):
    if error <= wanted:
        return walks
    return walks_needed(walks * 4, error / 2, wanted)
