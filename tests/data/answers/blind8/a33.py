def walks_needed(walks, error, wanted):
    factor = error // wanted
    needed = walks * factor ** 2 - walks
    return needed
