name: Build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Qt's libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq libegl1 libgl1 libfontconfig1 libdbus-1-3 libxkbcommon0
      # With the versions that the downloads carry.
      - run: python -m pip install -c packaging/requirements.txt -e ".[test]"
      - run: python -m pytest -n auto -m "not system and not installer"

  linux:
    runs-on: ubuntu-latest
    # The app runs on no system older than the one that builds it.
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: packaging/linux/install-build-tools
      - run: python3 packaging/build.py
      - run: python3 packaging/build.py --onefile
      - name: Self-test
        run: |
          apt-get install -y -qq --no-install-recommends xvfb xauth ./dist/*.deb
          xvfb-run -a territoires --self-test
          xvfb-run -a dist/territoires/territoires --self-test
          xvfb-run -a dist/territoires-*-linux-"$(uname -m)" --self-test
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/territoires[-_]*
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            app: dist/territoires/territoires.exe
          - os: macos-15
            app: dist/Territoires.app/Contents/MacOS/territoires
          - os: macos-15-intel
            app: dist/Territoires.app/Contents/MacOS/territoires
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        # Unlike PowerShell, it waits for a program that has no console.
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - run: python packaging/build.py
      - name: Self-test
        run: ${{ matrix.app }} --self-test
      - name: Install, and self-test the installed copy
        if: runner.os == 'Windows'
        run: |
          dist/territoires-*-setup.exe //S
          "$LOCALAPPDATA/Programs/Territoires/territoires.exe" --self-test
      - name: Self-test the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -nobrowse -mountpoint build/mounted dist/*.dmg
          codesign --verify --deep --strict build/mounted/Territoires.app
          build/mounted/Territoires.app/Contents/MacOS/territoires --self-test
          hdiutil detach -force build/mounted
      - name: Build and self-test the portable executable
        if: runner.os == 'Windows'
        run: |
          python packaging/build.py --onefile
          dist/territoires-*-amd64.exe --self-test
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/territoires-*
          if-no-files-found: error

  web:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python packaging/build_web.py
      - uses: actions/upload-artifact@v6
        with:
          name: web
          path: dist/territoires-*-web.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [tests, linux, desktop, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: downloads
          merge-multiple: true
      - name: Check that the tag is the package's version
        run: ls "downloads/territoires-${GITHUB_REF_NAME#v}-"*
      - name: Attach the downloads
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber downloads/*

  # It needs the repository's Pages set to deploy from Actions, and their environment open to tags.
  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: web
      - run: unzip -q territoires-*-web.zip -d site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: publish
        uses: actions/deploy-pages@v4
