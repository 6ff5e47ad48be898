# Publishes dist/. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      # The build keeps wasm-bindgen and Clang's files in this folder, which take minutes to make.
      - uses: actions/cache@v5
        with:
          path: ~/.cache/sheep-and-wolves
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'package-lock.json') }}
          restore-keys: tools-${{ runner.os }}-
      - run: npm run build
      # The artifact that deploy-pages takes: one tar file, under this name.
      - run: tar --directory dist -cf artifact.tar .
      - uses: actions/upload-artifact@v7
        with:
          name: github-pages
          path: artifact.tar
          retention-days: 1

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
