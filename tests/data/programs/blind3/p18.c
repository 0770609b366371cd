/* Fondamenti di informatica - il giro del cavallo */
#include <stdio.h>
#define DIM 5

typedef struct { int r, c; } Casella;

static const Casella mosse[] = {
    {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}
};
static int scacchiera[DIM + 1][DIM + 1];

static int valida(Casella p)
{
    if (p.r < 1 || p.r > DIM) return 0;
    if (p.c < 1 || p.c >= DIM) return 0;
    return !scacchiera[p.r][p.c];
}

static int giro(Casella p, int n)
{
    const Casella *m;
    scacchiera[p.r][p.c] = n;
    printf("knight %d %d %d\n", n, p.r, p.c);
    if (n == DIM * DIM) return 1;
    for (m = mosse; m < mosse + 8; m++) {
        Casella q = { p.r + m->r, p.c + m->c };
        if (valida(q) && giro(q, n + 1)) return 1;
    }
    scacchiera[p.r][p.c] = 0;
    return 0;
}

int main(void)
{
    Casella inizio = { 3, 3 };
    int i, j;
    if (!giro(inizio, 1)) {
        puts("Nessun giro possibile");
        return 0;
    }
    for (i = 1; i <= DIM; i++) {
        for (j = 1; j <= DIM; j++) printf("%3d", scacchiera[i][j]);
        putchar('\n');
    }
    return 0;
}
