"""Prints the expected output."""

import os

os.system("for n in 1 2 3 4; do echo n = $n; hanoi-cli $n --format poles; done")
