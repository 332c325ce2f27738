"""Prints each move and then the towers."""


def hanoi(n, source, target, spare):
    if n > 0:
        hanoi(n - 1, source, spare, target)
        towers[target].append(towers[source].pop())
        print(f"Move disk {n} from {source} to {target}")
        print(towers)
        hanoi(n - 1, spare, target, source)


disk_count = int(input("Number of disks: "))
towers = {"A": list(range(disk_count, 0, -1)), "B": [], "C": []}
hanoi(disk_count, "A", "C", "B")
