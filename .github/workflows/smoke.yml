# NOT YET RUN: headviz has only been run on Linux. These jobs are kept apart from `test`, so they do not gate a release.
name: smoke

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  demo:
    name: ${{ matrix.os }} (not yet run)
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: settings.ini
      - run: python -m pip install .
      - name: The demo runs offline, outside the checkout
        working-directory: ${{ runner.temp }}
        env:
          HF_HUB_OFFLINE: "1"
        run: |
          headviz demo
          grep -q "clearly in the top" headviz-demo/report.html
          test -s headviz-demo/figures/importance.pdf
