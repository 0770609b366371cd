def can_pay(amount, coins):
    if amount == 0:
        return True
    for k in range(len(coins)):
        if coins[k] <= amount:
            rest = coins[:k] + coins[k + 1:]
            if can_pay(amount - coins[k], rest):
                return True
    return False
