from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    v={f"{r}{c}" for r,c in visited}
    ok=lambda r,c:0<=r<rows and 0<=c<cols and f"{r}{c}" not in v
    return [[sum(ok(r+a,c+b) for a,b in KNIGHT) if ok(r,c) else 0 for c in range(cols)] for r in range(rows)]
