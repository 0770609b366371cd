def reverse_head(path, pivot):
    arr = list(path)
    cut = 0
    while arr[cut] != pivot:
        cut += 1
    lo = 1
    hi = cut - 1
    while lo < hi:
        temp = arr[lo]
        arr[lo] = arr[hi]
        arr[hi] = temp
        lo += 1
        hi -= 1
    return arr
