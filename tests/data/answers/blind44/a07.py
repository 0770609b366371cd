def shuffled(pixels, order):
    result = []

    def fill(place):
        if place == len(order):
            return
        source = order[place]
        fill(place + 1)
        result.append(pixels[source])

    fill(0)
    return result
