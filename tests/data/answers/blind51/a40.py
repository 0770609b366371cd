def walks_needed(walks, error, wanted):
    enough = False
    if error == wanted:
        enough = True
    if enough == True:
        return walks
    times = error // wanted
    factor = times * 2
    return walks * factor
