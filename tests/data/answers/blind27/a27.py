def can_pay(bill, values):
    if bill == 0:
        return True
    if bill < 0 or len(values) == 0:
        return False
    # use the first kind once more, or never again
    if can_pay(bill - values[0], values):
        return True
    return can_pay(bill, values[1:])
