#!/bin/sh
# Runs each program in class/ with $1 as its input: the baseline for `check --run`.
mkdir -p out
for program in class/*; do
    name=$(basename "$program")
    {
        echo "$1" | PYTHONUNBUFFERED=1 timeout -k 1 2 stdbuf -oL "$program" ||
            echo "$name: exit status $?" >&3
    } 2> /dev/null | head -c 10000000 > "out/$name"
done 3> crashes.txt
