# Helps translators who work in the browser. On every pull request it marks each mistake at its
# line, and attaches the translation status and a preview of the site to the run's summary page.
#
# Save this as .github/workflows/translations.yml, and name Ordspill in requirements.txt, as
# docs/maintainers.md shows. On someone's first pull request, GitHub waits for you to approve the
# run, so look in on new ones.
name: Translations

on: pull_request

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # The pull request as it would be merged, and the branch before it.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install --requirement requirements.txt
      # GitHub marks only ten errors and ten warnings, so those in the changed files come first.
      - name: Mark mistakes at their lines
        run: |
          git -c core.quotePath=false diff --name-only --relative HEAD^ HEAD > changed.txt
          ordspill check --site . --format github --changed changed.txt
      - name: Report what is translated, missing and stale
        if: ${{ !cancelled() }}
        run: ordspill status --site . --html status.html
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: status
          path: status.html
      - name: Make a preview that opens from disk
        run: ordspill translations preview --site . --out build/preview
      - uses: actions/upload-artifact@v7
        with:
          name: preview
          path: build/preview
