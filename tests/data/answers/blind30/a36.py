def dead_ends(actions):
    level = {}
    depth = 0
    deepest = 0
    for action, square in actions:
        if action == "place":
            depth += 1
            deepest = max(deepest, depth)
        else:
            level[depth] = level.get(depth, []) + [square]
            depth -= 1
    return level.get(deepest, [])
