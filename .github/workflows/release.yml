name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A build needs a C library as new as its own, so this one is made with glibc 2.35.
          - { runner: ubuntu-latest, container: "ubuntu:22.04", system: linux-x86_64, program: dist/roanoke/roanoke }
          - { runner: windows-latest, system: windows-x86_64, program: dist/roanoke/roanoke.exe }
          - { runner: macos-latest, system: macos-arm64, program: dist/Roanoke.app/Contents/MacOS/roanoke }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      ARCHIVE: roanoke-${{ github.ref_name }}-${{ matrix.system }}
      PROGRAM: ${{ matrix.program }}
    steps:
      - if: matrix.container
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y binutils ca-certificates git libsqlite3-0
          # Not the runner's own copies of Python, which are built for its newer C library.
          echo "AGENT_TOOLSDIRECTORY=/opt/tools" >> "$GITHUB_ENV"
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install . pyinstaller
      - run: pyinstaller build.spec
      - name: Check that it runs, and that its version is the tag's
        run: |
          test "$("$PROGRAM" --version | tr -d '\r')" = "roanoke ${GITHUB_REF_NAME#v}"
          "$PROGRAM" simulate --witch random --hunter random --games 4 --jobs 2
      - name: Check that it needs no newer C library than 2.35
        if: runner.os == 'Linux'
        run: |
          find dist -type f \( -name '*.so*' -o -name roanoke \) -exec objdump -T {} + > symbols
          newest=$(grep -o 'GLIBC_[0-9.]*' symbols | sort -V | tail -n 1)
          printf '%s\n' "$newest" GLIBC_2.35 | sort -V --check
      - if: runner.os == 'Linux'
        run: tar -czf "$ARCHIVE.tar.gz" -C dist roanoke
      - if: runner.os == 'Windows'
        run: python -m zipfile -c "$ARCHIVE.zip" dist/roanoke
      - if: runner.os == 'macOS'
        run: ditto -c -k --keepParent dist/Roanoke.app "$ARCHIVE.zip"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: ${{ env.ARCHIVE }}.*
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes roanoke-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
