def tree_size(choices, levels):
    placements = {}
    for level in range(1, levels + 1):
        placements[level] = choices ** (level - 1)
    return sum(placements)
