# Publishes the site from main, and attaches the single file and the Debian package to each release.
# In the repository's settings, Pages must have "GitHub Actions" as its source.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The package then needs only Debian 12's libraries.
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/site
      - run: scripts/check-ports wasm
      - if: github.event_name == 'release'
        run: scripts/check-package
      - if: github.event_name == 'release'
        uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: |
            build/bastide.html
            build/bastide_*.deb
      - if: github.event_name != 'release'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  site:
    if: github.event_name != 'release'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  downloads:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - run: gh release upload "$TAG" bastide.html bastide_*.deb --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
