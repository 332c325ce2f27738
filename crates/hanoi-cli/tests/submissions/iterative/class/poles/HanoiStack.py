"""Numbers the poles from 1."""

import os

os.system("for n in 1 2 3 4; do echo n = $n; hanoi-cli $n --format poles --labels 1,2,3; done")
