def walks_needed(walks, error, wanted):
    times = error // wanted
    return walks * (times * 2)
