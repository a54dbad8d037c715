"""What the owner has told a command about a list's calendar."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from generator.engine.calendar import Calendar
from generator.problems import RefusalError

# A slip in a year's first three digits moves a date by about ten years or more.
_FAR_YEARS = 8
_LONGEST_BREAK = timedelta(days=300)


@dataclass(frozen=True)
class CalendarChoices:
    """Each field is an option. What is not given stays as it is.

    A `last_day` of `date.max` is `--last-day none`. Among the `days_off`, None is
    `--days-off none`, which cancels all those before it. `far_dates` says that the `doubts` are
    unfounded.
    """

    first_day: date | None = None
    last_day: date | None = None
    weekdays: frozenset[int] | None = None
    days_off: tuple[tuple[date, date] | None, ...] = ()
    in_order: bool | None = None
    far_dates: bool = False

    @property
    def are_given(self) -> bool:
        """Whether any of the options has a value."""
        return self != CalendarChoices(far_dates=self.far_dates)

    @property
    def only_add_days_off(self) -> bool:
        """Whether the choices are more days off, and nothing else."""
        return all(self.days_off) and not replace(self, days_off=()).are_given

    def doubts(self, today: date) -> list[str]:
        """Return a sentence on each date that may have a mistyped year."""
        spans = [span for span in self.days_off if span]
        named = [("--first-day", self.first_day)]
        named += [("--last-day", self.last_day)] if self.last_day != date.max else []
        named += (("--days-off", day) for span in spans for day in sorted(set(span)))
        far = [
            f"{option} has {day}, which is {years} years away."
            for option, day in named
            if day and (years := abs(day.year - today.year)) > _FAR_YEARS
        ]
        return far or [
            f"--days-off {first}..{last} is a break of {(last - first).days + 1:,} days."
            for first, last in spans
            if last - first > _LONGEST_BREAK
        ]

    def applied(self, old: Calendar, sheet_order: Sequence[str] = ()) -> Calendar:
        """Return a calendar with these choices. Without a sheet, it keeps the order that it has."""
        order = tuple(sheet_order) or old.order
        if self.in_order and not order:
            raise RefusalError("--in-order follows a sheet. Name the sheet with --answers FILE.")
        in_order = bool(old.order) if self.in_order is None else self.in_order
        days_off = list(old.days_off)
        for span in self.days_off:
            days_off = [*days_off, span] if span else []
        new = replace(
            old,
            first_day=self.first_day or old.first_day,
            last_day=None if self.last_day == date.max else self.last_day or old.last_day,
            weekdays=self.weekdays or old.weekdays,
            days_off=tuple(sorted(set(days_off))),
            order=order if in_order else (),
            deferred=old.deferred if in_order else (),
        )
        if new.last_day and new.last_day < new.first_day:
            raise RefusalError(
                f"The last day, {new.last_day}, is before the first, {new.first_day}. "
                "Give another --last-day or --first-day."
            )
        return new

    def for_sheet(self, old: Calendar, order: Sequence[str], dates: Iterable[date]) -> Calendar:
        """Return a calendar with these choices, for a sheet with its words in this order.

        `dates` are the sheet's if every row has one, and otherwise empty.
        """
        first = min(dates, default=None)
        base = replace(old, first_day=first or old.first_day, only_dated=first is not None)
        return self.applied(base, order)
