def can_pay(amount, coins):
    if amount == 0:
        return True
    for coin in coins:
        if coin > amount:
            break
        if can_pay(amount - coin, coins) == True:
            return True
    return False
