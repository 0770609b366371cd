def can_pay(amount, coins):
    if amount == 0:
        return True
    for coin in coins:
        if coin <= amount:
            amount -= coin
            if can_pay(amount, coins):
                return True
    return False
