def can_pay(amount, coins):
    # base case: nothing left to pay
    if amount == 0:
        return True
    still_to_pay = amount
    for coin in coins:
        coin_fits = coin <= still_to_pay
        if coin_fits:
            # use this coin, and ask about the rest
            still_to_pay = still_to_pay - coin
            rest_can_be_paid = can_pay(still_to_pay, coins)
            if rest_can_be_paid:
                return True
    # no coin worked
    return False
