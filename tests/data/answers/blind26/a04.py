def count_climbs(stairs, strides):
    def finish(to_go, k):
        # ways whose next stride is strides[k] or a later one
        if to_go == 0:
            return 1
        if to_go < 0 or k == len(strides):
            return 0
        take = finish(to_go - strides[k], 0)
        skip = finish(to_go, k + 1)
        return take + skip

    return finish(stairs, 0)
