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
          # The oldest Ubuntu on offer, since a build needs a C library as new as its own.
          - { runner: ubuntu-22.04, system: linux-x86_64, program: dist/roanoke/roanoke }
          - { runner: windows-latest, system: windows-x86_64, program: dist/roanoke/roanoke.exe }
          - { runner: macos-latest, system: macos-arm64, program: dist/Roanoke.app/Contents/MacOS/roanoke }
    runs-on: ${{ matrix.runner }}
    env:
      ARCHIVE: roanoke-${{ github.ref_name }}-${{ matrix.system }}
      PROGRAM: ${{ matrix.program }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install . pyinstaller
      - run: pyinstaller build.spec
      - name: Check that it runs, and that its version is the tag's
        run: |
          test "$("$PROGRAM" --version | tr -d '\r')" = "roanoke ${GITHUB_REF_NAME#v}"
          "$PROGRAM" simulate --witch random --hunter random --games 4 --jobs 2
      - if: runner.os == 'Linux'
        run: tar -czf "$ARCHIVE.tar.gz" -C dist roanoke
      - if: runner.os == 'Windows'
        run: python -m zipfile -c "$ARCHIVE.zip" dist/roanoke
      - if: runner.os == 'macOS'
        run: ditto -c -k --keepParent dist/Roanoke.app "$ARCHIVE.zip"
      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes roanoke-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
