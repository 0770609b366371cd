def can_pay(amount, coins):
    if amount == 0:
        return True
    if amount < 0:
        return False  # paid too much
    for coin in coins:
        worked = can_pay(amount - coin, coins)
        if worked == True:
            return True
    return False
