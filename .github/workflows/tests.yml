name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.x"] # the oldest that is supported, and the newest
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - name: Install what the tests of the real window need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool imagemagick openbox wmctrl
      - name: The README's test command
        if: runner.os != 'Windows'
        run: python3 -m venv .venv && .venv/bin/pip install -q -e ".[test]" && .venv/bin/pytest -n auto
      - name: The README's test command, in Windows PowerShell
        if: runner.os == 'Windows'
        shell: powershell
        run: |
          Set-Alias py python # `py` would take the runner's newest Python, not the one set up above
          py -m venv .venv; .\.venv\Scripts\pip install -q -e ".[test]"; .\.venv\Scripts\pytest -n auto
