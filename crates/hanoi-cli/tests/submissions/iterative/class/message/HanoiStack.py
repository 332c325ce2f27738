"""Prints correct moves with another message."""

import os

os.system("for n in 1 2 3 4; do echo n = $n; hanoi-cli $n --format moves --labels 0,1,2; done")
