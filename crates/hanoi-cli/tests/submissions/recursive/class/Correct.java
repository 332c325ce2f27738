// Prints the towers as nested lists after each move.
import java.util.*;

public class Correct {
    static final List<Stack<Integer>> towers = List.of(new Stack<>(), new Stack<>(), new Stack<>());

    static void hanoi(int n, int from, int to, int via) {
        if (n == 0) return;
        hanoi(n - 1, from, via, to);
        towers.get(to).push(towers.get(from).pop());
        System.out.println(towers);
        hanoi(n - 1, via, to, from);
    }

    public static void main(String[] args) {
        int diskCount = new Scanner(System.in).nextInt();
        for (int disk = diskCount; disk > 0; disk--) towers.get(0).push(disk);
        hanoi(diskCount, 0, 2, 1);
    }
}
