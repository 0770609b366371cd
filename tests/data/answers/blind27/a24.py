from knights import KNIGHT


def find_tour(height, width, origin):
    hopeless = []

    def go(so_far):
        if len(so_far) == height * width:
            return so_far
        y, x = so_far[-1]
        for dy, dx in KNIGHT:
            to = (y + dy, x + dx)
            if to[0] in range(height) and to[1] in range(width):
                if to not in so_far and to not in hopeless:
                    result = go(so_far + [to])
                    if result is not None:
                        return result
        hopeless.append((y, x))
        return None

    return go([origin])
