def colour_counts(rows, cols, holes):
    counts = {"light": (rows * cols + 1) // 2, "dark": rows * cols // 2}
    names = {0: "light", 1: "dark"}
    for row, col in set(holes):
        counts[names[(row + col) % 2]] -= 1
    return counts["light"], counts["dark"]
