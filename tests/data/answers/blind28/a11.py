def can_pay(price, purse):
    if price == 0:
        return True
    if len(purse) == 0:
        return False
    for many in range(1, price // purse[0] + 1):
        if can_pay(price - many * purse[0], purse[1:]):
            return True
    return False
