// Disk 1 is the largest, and a 0 at the bottom of each pole stands for the base.
#include <cstdio>
#include <stack>
#include <utility>

void moveDisk(std::stack<int> poles[], int src, int dest) {
    if (poles[src].top() < poles[dest].top()) std::swap(src, dest);
    poles[dest].push(poles[src].top());
    poles[src].pop();
    std::printf("Move disk from pole %d to pole %d\n", src, dest);
}

void hanoi(int ndisks, int src, int dest) {
    std::stack<int> poles[3];
    for (int pole = 0; pole < 3; pole++) poles[pole].push(0);
    for (int disk = 1; disk <= ndisks; disk++) poles[src].push(disk);
    int spare = 3 - src - dest;
    if (ndisks % 2 == 0) std::swap(spare, dest);
    int cycle[3][2] = {{src, dest}, {src, spare}, {spare, dest}};
    for (int step = 0; step < (1 << ndisks) - 1; step++) {
        moveDisk(poles, cycle[step % 3][0], cycle[step % 3][1]);
    }
}

int main() {
    for (int ndisks = 1; ndisks <= 4; ndisks++) {
        std::printf("\n%d disk(s):\n", ndisks);
        hanoi(ndisks, 0, 2);
    }
}
