def unguarded(field, horses):
    safe = list(field)
    for spot in safe:
        danger = spot in horses
        for near in field.neighbors(spot):
            if near in horses:
                danger = True
        if danger:
            safe.remove(spot)
    return safe
