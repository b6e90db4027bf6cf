name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, system: linux, app: waybook, command: waybook/waybook }
          - { os: macos-15, system: macos, app: Waybook.app, command: Waybook.app/Contents/MacOS/waybook }
          - { os: windows-2025, system: windows, app: waybook, command: waybook/waybook-cli.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: matrix.system == 'linux'
        run: .ci/system-packages
      - run: python -m pip install --editable ".[dev]"
      - run: pyinstaller build.spec
      - run: dist/${{ matrix.command }} plan "3 days in Rome" --json
      - if: matrix.system != 'windows'
        run: tar -C dist -czf waybook-${{ matrix.system }}.tar.gz ${{ matrix.app }}
      - if: matrix.system == 'windows'
        run: cd dist && 7z a ../waybook-windows.zip ${{ matrix.app }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: waybook-${{ matrix.system }}.*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" waybook-* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
