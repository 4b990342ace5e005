name: test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        dependencies: [newest, floors]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: settings.ini
      - uses: actions/cache@v4
        with:
          path: ~/.cache/huggingface
          key: models
      - name: nbdev_test, ruff, mypy, Biome and the export check
        run: .ci/run ${{ matrix.dependencies }}
