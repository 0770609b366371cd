def walks_needed(walks, error, wanted):
    for attempt in range(100):
        if error <= wanted:
            break
        error = error / 2
        walks = walks * 4
    return walks
