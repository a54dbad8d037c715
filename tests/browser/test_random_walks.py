"""Seeded walks through links, Back, reloads, languages, lists, offline spells and midnights.

The model knows only what a player would: which round they last asked for, and what they typed in
each. After every step the board must show just that.
"""

import random
from collections import defaultdict
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.harness import NOON, TODAY
from tests.browser.offline.worker import kept

pytestmark = pytest.mark.system

LANGUAGES, LISTS = ("en", "nb"), ("en", "nb")
ARCHIVE_DAY = "2026-06-01"
STEPS = 35


class Walk:
    def __init__(self, player, seed):
        self.player, self.page, self.random = player, player.page, random.Random(seed)
        self.today, self.is_on_article = TODAY, False
        self.language, self.list, self.mode = "en", "en", "daily"
        self.guesses, self.letters = defaultdict(list), defaultdict(str)
        self.daily_date = dict.fromkeys(LISTS, TODAY)
        self.trail = []

    @property
    def place(self):
        return self.language, self.list, self.mode, self.is_on_article

    @property
    def round(self):
        return self.list, self.daily_date[self.list] if self.mode == "daily" else self.mode

    def follow(self, link):
        self.trail.append(self.place)
        left = urlsplit(self.page.url).path
        with self.page.expect_navigation(url=lambda url: urlsplit(url).path != left):
            link.click()

    def open_menu(self):
        self.player.press("menu")
        return self.player.dialog

    def type(self):
        if len(self.letters[self.round]) < 5:
            letter = self.random.choice("aeklrs")
            self.player.type(letter)
            self.letters[self.round] += letter

    def guess(self):
        if len(self.guesses[self.round]) < 5:
            for _ in self.letters.pop(self.round, ""):
                self.page.keyboard.press("Backspace")
            word = self.player.misses(6)[len(self.guesses[self.round])]
            self.player.guess(word)
            self.guesses[self.round].append(word)

    def change_round(self):
        mode = self.random.choice([m for m in ("daily", "practice", "archive") if m != self.mode])
        self.trail.append(self.place)
        if mode == "archive":
            archive = self.player.from_menu("archive")
            archive.locator("select").select_option(ARCHIVE_DAY[:7])
            archive.locator(f'[data-date="{ARCHIVE_DAY}"]').click()
        else:
            self.player.press(mode)
        if mode == "daily":
            self.daily_date[self.list] = self.today
        self.mode = mode

    def change_list(self):
        (other,) = set(LISTS) - {self.list}
        self.follow(self.open_menu().locator(f'a[href$="play/{other}/"]:not([hreflang])'))
        self.list, self.mode = other, "daily"

    def change_language(self):
        (other,) = set(LANGUAGES) - {self.language}
        links = self.page.locator("footer") if self.is_on_article else self.open_menu()
        self.follow(links.locator(f"[hreflang={other}]"))
        self.language = other

    def read_help(self):
        self.follow(self.page.locator(".masthead a.icon-button"))
        self.is_on_article = True

    def play(self):
        self.follow(self.page.locator(self.random.choice([".masthead .button", ".brand"])))
        self.is_on_article = False

    def back(self):
        """Back asks for the page before. To an article, it says nothing about the round."""
        if self.trail and not self.trail[-1][3]:
            self.page.go_back()
            self.language, self.list, self.mode, self.is_on_article = self.trail.pop()

    def back_from_a_dialog(self):
        self.open_menu().wait_for()
        self.page.go_back()
        expect(self.player.dialog).to_have_count(0)

    def reload(self):
        self.page.reload()

    def lose_or_find_the_network(self):
        self.player.host.is_reachable = not self.player.host.is_reachable

    def midnight(self):
        self.today += timedelta(1)
        self.player.set_time(NOON + (self.today - TODAY))
        for list_id, day in self.daily_date.items():
            can_be_won = self.guesses[list_id, day] and (self.today - day).days == 1
            self.daily_date[list_id] = day if can_be_won else self.today

    def step(self):
        anywhere = ["change_language", "back", "reload", "lose_or_find_the_network", "midnight"]
        in_game = ["type"] * 3 + ["guess", "change_round", "read_help"] * 2
        in_game += ["change_list", "back", "back_from_a_dialog"]
        name = self.random.choice(anywhere + (["play"] * 4 if self.is_on_article else in_game))
        getattr(self, name)()
        return name

    def check(self):
        expect(self.page.locator("html")).to_have_attribute("lang", self.language)
        if self.is_on_article:
            example = self.player.host.site.lists[self.list].settings.examples["double-guess"]
            expect(self.page.locator("article .word").first).to_have_text(example)
            return
        board = self.page.locator(f"main[data-ready] [data-board][lang={self.list}]")
        expect(board).to_be_visible()
        is_late = self.mode == "daily" and self.daily_date[self.list] != self.today
        kind = "yesterday" if is_late else self.mode
        heading = self.player.host.site.catalogs[self.language].text(f"kind-{kind}")
        expect(self.page.locator("h1")).to_have_text(heading)
        self.player.expect_rows(*self.guesses[self.round], self.letters[self.round])


@pytest.mark.parametrize("seed", range(6))
def test_no_other_round_is_shown_unasked_and_no_letter_is_lost(new_player, seed):
    player = new_player(service_workers="allow")
    for path in ("nb/play/nb/", "en/play/nb/", "en/"):
        kept(player.open(path))
    walk, taken = Walk(player, seed), []
    for _ in range(STEPS):
        try:
            taken.append(walk.step())
            walk.check()
        except Exception as error:
            raise AssertionError(f"After {' '.join(taken)}") from error
    player.errors[:] = [error for error in player.errors if "fetching the script" not in error]
