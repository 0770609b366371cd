def shuffled(pixels, order):
    # keep the old pixels apart, so that none is overwritten
    old_pixels = list(pixels)
    new_pixels = list(pixels)

    for place, source in enumerate(order):
        # pick up one pixel from the old picture
        moving_pixel = old_pixels[place]
        # and put it down in the new one
        new_pixels[source] = moving_pixel

    return new_pixels
