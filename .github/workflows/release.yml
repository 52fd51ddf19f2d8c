# Builds everything that a release has, as artifacts of the run. It publishes nothing.
name: Release

on:
  push:
    tags: ["*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A static binary runs whatever the age of a Linux's C library.
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl, program: gridfig }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, program: gridfig }
          - { runner: macos-15-intel, target: x86_64-apple-darwin, program: gridfig }
          - { runner: macos-15, target: aarch64-apple-darwin, program: gridfig }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, program: gridfig.exe }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: ${{ matrix.program }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"

      - name: Build the command
        run: |
          cargo build --release --locked --target "$TARGET"
          mkdir -p dist/gridfig
          cp "target/$TARGET/release/$PROGRAM" README.md LICENSE dist/gridfig/
          cp fonts/LICENSE dist/gridfig/LICENSE-font
          # An artifact would lose the program's permission to run.
          tar -czf "dist/gridfig-$TARGET.tar.gz" -C dist gridfig
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
          manylinux: "2014"
          args: --release --out wheels
      - name: Check that both draw the gallery's pixels
        run: |
          "dist/gridfig/$PROGRAM" build --check docs
          python -m pip install --no-index --find-links wheels gridfig
          gridfig build --check docs

      - uses: actions/upload-artifact@v6
        with:
          name: command-${{ matrix.target }}
          path: dist/*.tar.gz
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.runner }}
          path: wheels

  wasm:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: bindings/build typst web
      - uses: actions/upload-artifact@v6
        with:
          name: typst
          path: dist/typst
      - uses: actions/upload-artifact@v6
        with:
          name: web
          path: dist/web
