def can_pay(amount, coins):
    a = amount
    if a == 0:
        return True
    for c in coins:
        if can_pay(a - c, coins):
            return True
    return False
