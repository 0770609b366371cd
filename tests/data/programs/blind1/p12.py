# qishi zhouyou, Warnsdorff
fx = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
n = int(input("n="))
hang = int(input("hang="))
lie = int(input("lie="))
qipan = {}
for i in range(n):
    for j in range(n):
        qipan[i, j] = 0

def linju(dian):
    return [(dian[0] + a, dian[1] + b) for a, b in fx
            if qipan.get((dian[0] + a, dian[1] + b)) == 0]

ma = (hang, lie)
bu = 1
qipan[ma] = bu
while linju(ma):
    ma = min(linju(ma), key=lambda d: len(linju(d)))
    bu = bu + 1
    qipan[ma] = bu

for i in range(n):
    for j in range(n):
        print("{:3}".format(qipan[i, j]), end="")
    print()
print("成功" if bu == n * n else "失败", bu)
