// A knight's tour by backtracking. Run it with: java Tour.java

import java.util.Arrays;

public class Tour {
    static final int N = 8;
    static final int[] MOVE_X = {2, 1, -1, -2, -2, -1, 1, 2};
    static final int[] MOVE_Y = {1, 2, 2, 1, -1, -2, -2, -1};
    static int[][] grid = new int[N][N];  // -1 means empty

    static boolean isFree(int x, int y) {
        return 0 <= x && x < N && 0 <= y && y < N && grid[x][y] == -1;
    }

    static boolean solve(int x, int y, int step) {
        if (step == N * N) {  // every square has its step
            return true;
        }
        for (int k = 0; k < 8; k++) {
            int nextX = x + MOVE_X[k];
            int nextY = y + MOVE_Y[k];
            if (isFree(nextX, nextY)) {
                grid[nextX][nextY] = step;  // place
                if (solve(nextX, nextY, step + 1)) {  // go on
                    return true;
                }
                grid[nextX][nextY] = -1;  // undo
            }
        }
        return false;
    }

    public static void main(String[] args) {
        for (int[] line : grid) {
            Arrays.fill(line, -1);
        }
        grid[0][0] = 0;  // the start
        if (solve(0, 0, 1)) {
            for (int[] line : grid) {
                for (int step : line) {
                    System.out.printf("%3d", step);
                }
                System.out.println();
            }
        } else {
            System.out.println("There is no tour.");
        }
    }
}
