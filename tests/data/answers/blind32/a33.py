def can_pay(amount, coins):
    if amount == 0:
        return True
    sheng = amount
    for c in coins:
        if c <= sheng:
            sheng = sheng - c
            if can_pay(sheng, coins):
                return True
    return False
