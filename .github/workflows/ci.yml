# This workflow has been checked with actionlint, but has never run.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # .ci/run installs packages by Debian 12's names.
          - { os: ubuntu-latest, container: "rust:bookworm", command: "rustup component add clippy rustfmt && .ci/run" }
          - { os: windows-latest, command: cargo test --locked }
          - { os: macos-latest, command: cargo test --locked }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - run: ${{ matrix.command }}

  build:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, targets: x86_64-pc-windows-gnu }
          - { os: macos-latest, targets: aarch64-apple-darwin x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is Cargo.toml's version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup target add ${{ matrix.targets }}
      - if: runner.os == 'macOS'
        run: brew install librsvg
      - run: packaging/build
        env:
          HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist

  release:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
      - name: Draft the release
        run: |
          cat ./*/SHA256SUMS > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag --notes "" \
            SHA256SUMS ./*/stairs-to-heaven*
        env:
          GH_TOKEN: ${{ github.token }}
