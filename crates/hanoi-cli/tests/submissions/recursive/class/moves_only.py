"""Prints correct moves, but no positions."""

import os

os.system("hanoi-cli --format moves")
