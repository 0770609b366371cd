def can_pay(amount, coins):
    if amount == 0:
        return True
    works = False
    for coin in coins:
        if coin <= amount:
            works = can_pay(amount - coin, coins)
    return works
