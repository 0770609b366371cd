def can_pay(amount, coins):
    if amount==0: return True
    return any((amount-k)%b==0 for a in coins for b in coins for k in range(0,amount+1,a))
