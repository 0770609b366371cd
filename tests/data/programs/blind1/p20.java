public class Main {
    static final int SIZE = 6;
    static int[][] chess = new int[SIZE][SIZE];
    static int[] rowMove = {-1, -2, -2, -1, 1, 2, 2, 1};
    static int[] colMove = {-2, -1, 1, 2, 2, 1, -1, -2};
    static int total = 0;

    public static void main(String[] args) {
        if (travel(0, 0)) {
            System.out.println("Finished!");
            for (int[] line : chess) {
                System.out.println(java.util.Arrays.toString(line));
            }
        } else {
            System.out.println("No tour.");
        }
    }

    static boolean travel(int row, int col) {
        total++;
        chess[row][col] = total;
        System.out.println("knight " + total + " " + row + " " + col);
        if (total == SIZE * SIZE) {
            return true;
        }
        for (int k = 0; k < 8; k++) {
            int r = row + rowMove[k];
            int c = col + colMove[k];
            if (r >= 0 && r < SIZE && c >= 0 && c < SIZE && chess[r][c] == 0 && travel(r, c)) {
                return true;
            }
        }
        chess[row][col] = 0;
        return false;
    }
}
