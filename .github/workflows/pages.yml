# Publishes the course to GitHub Pages. Set Settings > Pages > Source to "GitHub Actions",
# then run it from the Actions tab.
name: Publish the course

on:
  workflow_dispatch:
    inputs:
      solutions:
        description: Include the solutions
        type: boolean
        default: true

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install ".[site]"
      - run: loopboard site _site ${{ !inputs.solutions && '--no-solutions' || '' }}
      - uses: actions/upload-pages-artifact@v5
      - id: deploy
        uses: actions/deploy-pages@v5
