def dead_ends(actions):
    f=[]
    for a,b in zip(actions,actions[1:]):
        if a[0]=="place" and b[0]=="undo" and f[-1:]!=[a[1]]: f.append(a[1])
    return f
