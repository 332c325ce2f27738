// Prints the assignment's columns after each move.
#include <iostream>
#include <vector>

std::vector<int> towers[3];

void print_position(unsigned height) {
    while (height-- > 0) {
        for (int peg = 0; peg < 3; peg++) {
            if (height < towers[peg].size()) std::cout << towers[peg][height] << ' ';
            else std::cout << "  ";
        }
        std::cout << '\n';
    }
    std::cout << "= = =\nA B C\n\n";
}

void hanoi(int n, int from, int to, int via, int height) {
    if (n == 0) return;
    hanoi(n - 1, from, via, to, height);
    towers[to].push_back(towers[from].back());
    towers[from].pop_back();
    print_position(height);
    hanoi(n - 1, via, to, from, height);
}

int main() {
    int disk_count;
    std::cout << "Number of disks:\n";
    std::cin >> disk_count;
    for (int disk = disk_count; disk > 0; disk--) towers[0].push_back(disk);
    hanoi(disk_count, 0, 2, 1, disk_count);
}
