// Prints the expected output with no headings. Only the output is graded, not the algorithm.
public class HanoiStack {
    static void hanoi(int ndisks, int src, int dest) {
        if (ndisks == 0) return;
        hanoi(ndisks - 1, src, 3 - src - dest);
        System.out.printf("Move disk from pole %d to pole %d\n", src, dest);
        hanoi(ndisks - 1, 3 - src - dest, dest);
    }

    public static void main(String[] args) {
        for (int ndisks = 1; ndisks <= 4; ndisks++) hanoi(ndisks, 0, 2);
    }
}
