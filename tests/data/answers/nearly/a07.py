def is_closed(tour):
    a,b,z=tour[0],tour[1],tour[-1]
    f=lambda p,q: sorted([abs(p[0]-q[0]),abs(p[1]-q[1])])
    return f(a,z)==f(a,b)
