"""The figures and charts that a page can ask for. `publish.charts` makes them."""

FIGURE_NAMES = (
    "common-letters",
    "first-letters",
    "last-letters",
    "double-share",
    "best-opener",
    "best-opener-left",
    "opener-left",
    "solver-opener",
    "solver-average",
)

CHART_NAMES = ("letters", "positions", "doubles", "openers", "opener-form")
