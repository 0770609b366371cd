import math
def can_pay(amount, coins):
    if amount==0: return True
    s=sorted(set(coins))
    if len(s)>=2 and amount>=s[0]*s[1]: return amount%math.gcd(*s)==0
    return any(can_pay(amount-c,coins) for c in coins if c<=amount)
