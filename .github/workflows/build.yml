name: Test, package and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# Nothing listens here, so no stray click can reach the public servers for online play.
env:
  RETRO_MAILBOX: ws://127.0.0.1:9/v1
  RETRO_RELAY: tcp:127.0.0.1:9

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: |
          .ci/packages
          ./run paths
          .venv/bin/pip install --editable '.[simpleaudio]'
      - run: ./run${{ runner.os == 'Windows' && '.cmd' || '' }} test --full

  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest on offer, since a download may need a system as new as its builder's.
        # docs/install.md states them. ubuntu-22.04 is withdrawn on 17 April 2027.
        os: [ubuntu-22.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: .ci/packages
      - run: ./run${{ runner.os == 'Windows' && '.cmd' || '' }} package
      - name: Try the download
        run: ./run${{ runner.os == 'Windows' && '.cmd' || '' }} test -m slow tests/downloads -k native
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ runner.os }}
          path: dist/*
          if-no-files-found: error

  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/javascript
      - run: ./run package web
      - name: Try the site
        run: |
          .venv/bin/pip install --editable '.[browser]'
          ./run test --full -m slow tests/browser
      - uses: actions/upload-artifact@v7
        with:
          name: download-web
          path: dist/*
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web

  # Only a version tag goes on from here, and only if it is the package's version.
  notes:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: python3 -m tools.package.notes "$GITHUB_REF_NAME" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" >notes.md
      - uses: actions/upload-artifact@v7
        with:
          name: notes
          path: notes.md

  pages:
    needs: [test, package, site, notes]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    outputs:
      address: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    needs: pages
    # A repository whose pages are not set up still gets its release.
    if: ${{ !cancelled() && needs.pages.result != 'skipped' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
      - uses: actions/download-artifact@v8
        with:
          name: notes
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          SITE: ${{ needs.pages.outputs.address }}
        run: |
          sha256sum retro-regime-* >SHA256SUMS.txt
          {
            if [ -n "$SITE" ]; then printf '**[Play in your browser](%s)**, or take a download below.\n\n' "$SITE"; fi
            cat notes.md
          } | gh release create "$GITHUB_REF_NAME" --verify-tag --title "${GITHUB_REF_NAME#v}" \
            --notes-file - retro-regime-* SHA256SUMS.txt
