name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # A newer Rust brings new lints, which should not fail a change that has nothing to do with them.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  all:
    runs-on: ubuntu-latest
    env:
      CHROME: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v7
        with:
          # The update is tried from a release in the history.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: bash .ci/run
      - run: npm run try-update

  command:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --no-fail-fast -p gridstep
