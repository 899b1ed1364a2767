# Makes the site, the Windows zip and the Linux packages for a tag such as v0.2.0, each by the
# script that also tests it. The site goes to GitHub Pages, and all of them into a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # Packages that are built on the oldest supported system run on the newer ones too.
    container: debian:12
    timeout-minutes: 45
    strategy:
      matrix:
        check: [package, windows, web]
    env:
      EMBERDEEP_WINDOW: required
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates
      - uses: actions/checkout@v4
      - if: matrix.check == 'web'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ./check ${{ matrix.check }}
      - if: matrix.check == 'web'
        run: mkdir -p build/packages && tar -czf build/packages/emberdeep-site.tar.gz -C build/web site
      - if: matrix.check == 'web'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build/web/site
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.check }}
          path: build/packages/emberdeep*
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes emberdeep*
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
