name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

env:
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}

defaults:
  run:
    shell: bash

jobs:
  draft:
    runs-on: ubuntu-latest
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes

  command:
    needs: draft
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: rustup target add "$TARGET"
      - run: cargo test --locked --target "$TARGET" -p gridstep --test commands --test conformance
      - run: npm ci --ignore-scripts
      - run: .ci/archive "$TARGET"
      - run: gh release upload "$GITHUB_REF_NAME" target/archives/*

  page:
    needs: draft
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: npm run build
      - run: zip -qr ../gridstep-site.zip .
        working-directory: dist
      - run: gh release upload "$GITHUB_REF_NAME" gridstep-site.zip dist/gridstep.html

  publish:
    needs: [command, page]
    runs-on: ubuntu-latest
    steps:
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false
