# Publishes the site on GitHub Pages at every push to main.
#
# 1. Save this as .github/workflows/pages.yml, and deploy.sh at the top of the repository.
# 2. Name Ordspill in requirements.txt, as docs/maintainers.md shows.
# 3. Under Settings > Pages, choose "GitHub Actions" as the source. With a domain of your own,
#    tick "Enforce HTTPS" there too: over plain http there is no offline play, and players' games
#    are stored apart from those played over https.
#
# A run may stop and ask for --first-deploy, because another page is at the address, or for
# --drop-list. Then go to Actions > Publish > Run workflow, and fill in the field of that name.
#
# GitHub Pages sets its own cache headers, of ten minutes for every file.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      first-deploy:
        description: "--first-deploy: the game has never been published at this address"
        type: boolean
      drop-list:
        description: "--drop-list: the IDs of played lists that are meant to leave the site"
        type: string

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
          if [ "$status" = 404 ] || [ "$FIRST_DEPLOY" = true ]; then set -- --first-deploy; fi
          for list in $DROP_LIST; do set -- "$@" --drop-list "$list"; done
          sh deploy.sh "$@" . "$ADDRESS" build/site || {
            echo "To give --first-deploy or --drop-list, use Actions > Publish > Run workflow."
            exit 1
          }
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          FIRST_DEPLOY: ${{ inputs.first-deploy }}
          DROP_LIST: ${{ inputs.drop-list }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
      - id: deploy
        uses: actions/deploy-pages@v5
