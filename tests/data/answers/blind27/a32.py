def has_path(field, first, wanted):
    trail = [first]

    def longer():
        if len(trail) == wanted:
            return True
        for nxt in field.neighbors(trail[-1]):
            if nxt not in trail:
                trail.append(nxt)
                if longer():
                    return True
            trail.pop()
        return False

    return longer()
