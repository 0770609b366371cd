// A knight's tour by Warnsdorff's rule. Run it with: java Tour.java

import java.util.Arrays;

public class Tour {
    static final int N = 8;
    static final int[] MOVE_X = {2, 1, -1, -2, -2, -1, 1, 2};
    static final int[] MOVE_Y = {1, 2, 2, 1, -1, -2, -2, -1};
    static int[][] grid = new int[N][N];  // -1 means empty
    static int[][] table = new int[N][N];  // the accessibility of each square

    static boolean isFree(int x, int y) {
        return 0 <= x && x < N && 0 <= y && y < N && grid[x][y] == -1;
    }

    static void fillTable() {
        for (int x = 0; x < N; x++) {
            for (int y = 0; y < N; y++) {
                for (int k = 0; k < 8; k++) {
                    if (isFree(x + MOVE_X[k], y + MOVE_Y[k])) {
                        table[x][y] += 1;
                    }
                }
            }
        }
    }

    static void visit(int x, int y, int step) {
        grid[x][y] = step;
        table[x][y] = 0;
        for (int k = 0; k < 8; k++) {
            int nextX = x + MOVE_X[k], nextY = y + MOVE_Y[k];
            if (isFree(nextX, nextY)) {
                table[nextX][nextY] -= 1;  // it has lost a way in
            }
        }
    }

    static int bestDirection(int x, int y) {
        int best = -1, lowest = 9;  // -1 means that there is no candidate
        for (int k = 0; k < 8; k++) {
            int nextX = x + MOVE_X[k], nextY = y + MOVE_Y[k];
            if (isFree(nextX, nextY) && table[nextX][nextY] < lowest) {
                best = k;
                lowest = table[nextX][nextY];
            }
        }
        return best;
    }

    public static void main(String[] args) {
        for (int[] line : grid) {
            Arrays.fill(line, -1);
        }
        fillTable();
        int x = 0, y = 0;  // the start
        visit(x, y, 0);
        for (int step = 1; step < N * N; step++) {
            int k = bestDirection(x, y);
            if (k == -1) {
                System.out.println("The knight is stuck. A tour may still exist.");
                break;
            }
            x += MOVE_X[k];
            y += MOVE_Y[k];
            visit(x, y, step);
        }
        for (int[] line : grid) {
            for (int step : line) {
                System.out.printf("%3d", step);
            }
            System.out.println();
        }
    }
}
