name: Build the command line

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked -p gridstep --test commands --test conformance
      - run: cargo build --locked --release
      - uses: actions/upload-artifact@v4
        with:
          name: gridstep-${{ runner.os }}-${{ runner.arch }}
          path: |
            target/release/gridstep
            target/release/gridstep.exe
