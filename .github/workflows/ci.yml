name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian 13 has packages for SDL3 and Clang 19, so .ci/run can install all that it needs.
    container: debian:13
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
