def walks_needed(walks, error, wanted):
    old = {"walks": walks, "error": error}
    new = {"error": wanted}
    factor = old["error"] // new["error"]
    new["walks"] = old["walks"] * factor ** 2
    return new
