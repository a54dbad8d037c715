# Helps translators who work in the browser. On every pull request it marks each mistake at its
# line, and attaches the translation status and the built site to the run's summary page.
#
# Save this as .github/workflows/translations.yml, and name Ordspill in requirements.txt, as
# docs/maintainers.md shows.
name: Translations

on: pull_request

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install --requirement requirements.txt
      - name: Mark mistakes at their lines
        run: ordspill check --site . --format github
      - name: Report what is translated, missing and stale
        if: ${{ !cancelled() }}
        run: ordspill status --site . --html status.html
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v5
        with:
          name: status
          path: status.html
      - name: Build a preview
        run: ordspill build --site . --base-url / --out build/preview
      - uses: actions/upload-artifact@v5
        with:
          name: preview
          path: build/preview
