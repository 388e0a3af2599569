# On a tag such as v1.2.0: build each app, try it as it is installed, and attach all to the tag's release.
name: release
on:
  push:
    tags: ["v[0-9]*"]
permissions:
  contents: read
defaults:
  run:
    shell: bash -el {0}

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # This Python names the licence of each of its libraries, and on Linux runs on older systems than it was frozen on.
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: app
          create-args: --channel conda-forge python=3.11 pip
      - name: Freeze
        run: |
          python -m pip install .
          python -m pip install --requirement app/requirements.txt
          test "$(printkit --version)" = "printkit, version ${GITHUB_REF_NAME#v}"
          pyinstaller --noconfirm --clean app/printkit.spec
      - name: Pack and install, for Linux
        if: runner.os == 'Linux'
        run: |
          python app/pack.py
          tar --extract --file dist/*.tar.xz --directory "$RUNNER_TEMP"
          echo "PRINTKIT_APP=$RUNNER_TEMP/printkit" >>"$GITHUB_ENV"
      - name: Pack and install, for Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis --yes --no-progress
          $env:PATH += ";${env:ProgramFiles(x86)}\NSIS"
          & "$env:MAMBA_ROOT_PREFIX\envs\app\python.exe" app/pack.py
          if ($LASTEXITCODE) { exit 1 }
          Start-Process -Wait (Get-Item dist/*-setup.exe).FullName /S
          "PRINTKIT_APP=$env:LOCALAPPDATA\Programs\printkit" >>$env:GITHUB_ENV
      - name: Pack and install, for macOS
        if: runner.os == 'macOS'
        run: |
          # On these runners, hdiutil often finds its disk busy.
          for _ in 1 2 3 4 5; do python app/pack.py && packed=yes && break; sleep 30; done
          test -n "$packed"
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/disk"
          ditto "$RUNNER_TEMP/disk/printkit.app" /Applications/printkit.app
          codesign --verify --deep --strict /Applications/printkit.app
          echo "PRINTKIT_APP=/Applications/printkit.app/Contents/MacOS" >>"$GITHUB_ENV"
      - name: Try it
        # The same libraries as the app has, whose prints are compared with this checkout's.
        run: |
          python -m pip install pytest pytest-xdist hypothesis
          python -m pytest tests/app
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/printkit-*
          if-no-files-found: error

  release:
    needs: app
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" --clobber printkit-*
