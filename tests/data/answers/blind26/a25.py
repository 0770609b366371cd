def can_pay(amount, coins):
    if amount == 0:
        return True
    if len(coins) == 0:
        return False
    value, others = coins[0], coins[1:]
    if amount % value == 0 or can_pay(amount, others):
        return True
    for copies in range(1, amount // value):
        if can_pay(amount - copies * value, others):
            return True
    return False
