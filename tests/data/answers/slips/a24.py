def shuffled(pixels, order):
    result = list(pixels)

    def move_all():
        for place, source in enumerate(order):
            result[place] = pixels[source]

    return result
