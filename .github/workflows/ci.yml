name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      # A fixed version, so that a new lint cannot fail an old commit.
      - run: rustup toolchain install 1.100.1 --profile minimal --component clippy,rustfmt --no-self-update
      - run: rustup default 1.100.1
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes fish zsh
      - if: runner.os == 'macOS'
        run: |
          brew install coreutils fish
          echo "$(brew --prefix coreutils)/libexec/gnubin" >> "$GITHUB_PATH"
      - run: cargo xtask ci

  bare-metal:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.100.1 --profile minimal --target thumbv6m-none-eabi --no-self-update
      - run: rustup default 1.100.1
      - run: cargo build --locked --package hanoi-core --target thumbv6m-none-eabi
