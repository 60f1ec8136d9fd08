# Publishes the course on GitHub Pages. First, in the repository's Settings, under Pages, set
# Source to GitHub Actions.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# One at a time, and a deployment that has begun is left to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  # It runs other people's packages, so it may only read.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: pip install --constraint binder/requirements.txt --editable .
      - run: sequence-teach site _site --repo "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: _site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
