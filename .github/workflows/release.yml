# Publishing the release v1.2.3 moves the tag v1, which workflows name, to its commit.
name: Release
on:
  release:
    # A prerelease does not count until it is promoted.
    types: [released]
permissions: {}
concurrency: release
jobs:
  test:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that the tag is the package's version
        run: |
          version="v$(node -p 'require("./package.json").version')"
          [ "$GITHUB_REF_NAME" = "$version" ] || { echo "::error::The tag must be $version."; exit 1; }
      - run: npm ci
      - name: Check that dist/ was built from this source
        run: |
          npm run bundle
          [ -z "$(git status --porcelain dist)" ] || { echo "::error::Run npm run bundle, and commit dist/."; exit 1; }
      - run: npm test

  # A job of its own, so that no package's code runs beside a token that can write.
  move-tag:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Move the major version's tag
        run: git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
