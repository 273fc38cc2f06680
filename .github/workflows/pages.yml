# Builds the site and publishes it on GitHub Pages. docs/dev/hosting.md says how to turn it on.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One upload at a time, and none cut off half done.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      # The Makefile fetches the tools with the runner's conda, into this folder.
      - uses: actions/cache@v5
        with:
          path: ~/.cache/malpan
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/tools/conda.sh') }}
      - run: make dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
