name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: ubuntu-latest, sessions: lint tests demo}
          - {os: macos-latest, sessions: conformance hooks}
          - {os: windows-latest, sessions: conformance hooks}
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python -m pip install nox
      - run: python -m nox -s ${{ matrix.sessions }}
