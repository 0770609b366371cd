def coins_left_after_using(coin_to_use, coins):
    remaining_coins = list(coins)
    remaining_coins.remove(coin_to_use)
    return remaining_coins


def coin_is_small_enough(coin_value, amount_to_pay):
    return coin_value <= amount_to_pay


def can_pay(amount, coins):
    if amount == 0:
        return True
    for coin_value in coins:
        if coin_is_small_enough(coin_value, amount):
            amount_still_owed = amount - coin_value
            if can_pay(amount_still_owed, coins_left_after_using(coin_value, coins)):
                return True
    return False
