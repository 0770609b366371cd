def walks_needed(walks, error, wanted):
    runs = {"done": walks}
    runs["all"] = walks * (error // wanted) ** 2
    runs["needed"] = runs["all"] - runs["done"]
    return runs["needed"]
