def can_pay(amount, coins):
    if amount == 0:
        return True
    for coin_value in coins:
        if coin_value == amount:
            return True
        if coin_value < amount:
            amount_still_to_pay = amount - coin_value
            can_pay(amount_still_to_pay, coins)
    return False
