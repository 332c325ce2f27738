/* The columns format as a textbook C program prints it, with one printf per cell. */

#include <stdio.h>
#include <stdlib.h>

static int towers[3][128], heights[3], width;
static unsigned long long step;

static void print_position(void) {
    int max_height = 0;
    for (int peg = 0; peg < 3; peg++)
        if (heights[peg] > max_height) max_height = heights[peg];
    for (int row = max_height - 1; row >= 0; row--) {
        int last_peg = 2;
        while (heights[last_peg] <= row) last_peg--;
        for (int peg = 0; peg <= last_peg; peg++) {
            char separator = peg == last_peg ? '\n' : ' ';
            if (row < heights[peg])
                printf("%*d%c", width, towers[peg][row], separator);
            else
                printf("%*s%c", width, "", separator);
        }
    }
    printf("%.*s %.*s %.*s\n", width, "===", width, "===", width, "===");
    printf("%*c %*c %*c\n\n", width, 'A', width, 'B', width, 'C');
}

static void hanoi(int n, int from, int to, int via) {
    if (n == 0) return;
    hanoi(n - 1, from, via, to);
    towers[to][heights[to]++] = towers[from][--heights[from]];
    printf("Move %llu: disk %d from %c to %c\n", ++step, n, 'A' + from, 'A' + to);
    print_position();
    hanoi(n - 1, via, to, from);
}

int main(int argc, char **argv) {
    int disk_count = argc > 1 ? atoi(argv[1]) : 3;
    width = snprintf(NULL, 0, "%d", disk_count);
    for (int disk = disk_count; disk > 0; disk--) towers[0][heights[0]++] = disk;
    printf("Start\n");
    print_position();
    hanoi(disk_count, 0, 2, 1);
    printf("Solved in %llu moves.\n", step);
}
