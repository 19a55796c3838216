name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  test:
    runs-on: ubuntu-latest
    # The scripts install what the tests need only as root, which a container is.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
        with:
          # The check of compatibility needs the released commit.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/tessellab
            target
          key: pages-${{ hashFiles('Cargo.lock', 'scripts/toolchain.sh') }}
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup component add clippy rustfmt
      # This leaves the build that it has tested in dist/.
      - run: scripts/test
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    needs: test
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
