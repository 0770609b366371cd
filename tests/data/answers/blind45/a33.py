sizes = []


def tree_size(choices, levels):
    n = 1
    i = 0
    while i < levels:
        sizes.append(n)
        n = n * choices
        i = i + 1

    total = 0
    i = 0
    while i < levels:
        total = total + sizes[i]
        i = i + 1
    return total
