def product(numbers):
    result = 1
    for number in numbers:
        result *= number
    return result


def guess_tree_size(options):
    size = 0
    for level in range(len(options) + 1):
        size += product(options[:level])
    return size
