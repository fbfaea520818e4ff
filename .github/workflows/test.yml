name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        # The oldest Node that the project supports, and the one that runs the deployed functions.
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      # It installs the dependencies and the emulators, and finds the runner's Chrome.
      - run: npm test
      - if: failure()
        uses: actions/upload-artifact@v5
        with:
          name: failure-node-${{ matrix.node }}
          path: |
            test-results
            .local/test*/logs
          include-hidden-files: true
          retention-days: 7
