# Publishes the site on GitHub Pages at every push to main.
#
# 1. Save this as .github/workflows/pages.yml, and deploy.sh at the top of the repository.
# 2. Name Ordspill in requirements.txt, as docs/maintainers.md shows.
# 3. Under Settings > Pages, choose "GitHub Actions" as the source. With a domain of your own,
#    tick "Enforce HTTPS" there too: over plain http there is no offline play, and players' games
#    are stored apart from those played over https.
#
# GitHub Pages sets its own cache headers, of ten minutes for every file.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

# One at a time, so that each is checked against the one before.
concurrency:
  group: pages
  cancel-in-progress: false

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
          python-version: "3.13"
      - run: pip install --requirement requirements.txt
      - id: pages
        uses: actions/configure-pages@v6
      - name: Check the id and the schedule against the live site, and build
        # GitHub supplies the address, so it is not mistyped, and a 404 means that nothing is there.
        run: |
          status=$(curl --silent --location --max-time 60 --output /dev/null \
            --write-out '%{http_code}' "${ADDRESS%/}/") || status=none
          if [ "$status" = 404 ]; then set -- --first-deploy; fi
          sh deploy.sh "$@" . "$ADDRESS" build/site
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
      - id: deploy
        uses: actions/deploy-pages@v5
