def can_pay(amount, coins):
    if amount == 0:
        return True
    if amount < 0:
        return False
    for coin in coins:
        works = can_pay(amount - coin, coins)
        if works == True:
            return True
    return False
