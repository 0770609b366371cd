def can_pay(amount, coins):
    if amount == 0:
        return True
    for coin in coins:
        if coin < amount:
            if can_pay(amount - coin, coins):
                return True
    return False
