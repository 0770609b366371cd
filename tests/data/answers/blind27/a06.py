def unguarded(field, horses):
    def safe(spot, rest):
        if len(rest) == 0:
            return True
        if spot == rest[0] or rest[0] in field.neighbors(spot):
            return False
        return safe(spot, rest[1:])

    return [spot for spot in field if safe(spot, horses)]
