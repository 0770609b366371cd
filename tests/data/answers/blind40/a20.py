def count_climbs(stairs, strides):
    def climbs_from(height):
        if height == stairs:
            return 1
        return sum(climbs_from(height + s) for s in strides if height + s <= stairs)

    return climbs_from(0)
