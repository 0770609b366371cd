def walks_needed(walks, error, wanted):
    run = {"factor": 2, "walks": walks * 4}
    while error / run["factor"] > wanted:
        run["factor"] += 1
        run["walks"] = walks * run["factor"] ** 2
    return run["walks"]
