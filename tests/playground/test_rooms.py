"""Rooms, from two browsers."""

import json

from playwright.sync_api import expect

from tests.playground.pages import MARKUP, follow, in_one_browser, press

pytestmark = in_one_browser


def opened(referee, name):
    follow(referee, "#/room")
    referee.get_by_label("Name of the room").fill(name)
    press(referee, "Open a room")
    return referee.get_by_label("Players’ link").input_value()


def roll(page, notation):
    page.get_by_label("Dice notation").fill(notation)
    press(page, "Roll")


def test_two_browsers_play_live_then_close_and_verify(page, visit):
    referee, link = page, opened(page, MARKUP)
    player = visit(link)
    expect(player.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(player.locator(".badge.live")).to_be_visible()
    assert "token" not in player.url
    expect(player.get_by_role("button", name="Close the room")).to_have_count(0)

    player.get_by_label("Your name").fill(MARKUP)
    roll(player, "3d6+100")
    expect(referee.locator(".entry .actor")).to_have_text(MARKUP)
    expect(player.locator(".entry .said")).to_have_text(referee.locator(".entry .said").inner_text())

    referee.get_by_label("Hide from the players").check()
    roll(referee, "1d20 # ambush")
    expect(player.locator(".entry.veiled")).to_have_count(1)
    assert "ambush" not in player.content()

    player.get_by_role("link", name="Play any rule in this room").click()
    player.locator('.tile[href$="/eldritchPsionicSurprise"]').click()
    press(player, f"Play in “{MARKUP}”")
    expect(player.locator(".answer")).to_contain_text("entry 3.")
    verdict = player.locator(".verdict").inner_text()
    expect(referee.locator(".entry .said").first).to_have_text(verdict)
    player.reload()
    expect(player.locator(".verdict")).to_have_text(verdict)
    player.get_by_role("link", name="Room", exact=True).click()
    expect(player.locator(".entry")).to_have_count(3)

    press(referee, "Close the room")
    expect(player.locator(".ledger")).to_contain_text("ambush")
    for each in (player, referee):
        press(each, "Verify")
        expect(each.locator(".holds")).to_contain_text("Verified in this browser: 3 entries")


def test_a_ledger_is_checked_against_the_commitment_in_the_link(page, visit):
    link = opened(page, "The crypt")
    press(page, "Close the room")
    player = visit(link[:-64] + "0" * 64)
    press(player, "Verify")
    expect(player.get_by_role("alert")).to_contain_text("does not match the commitment")


def test_a_saved_ledger_verifies_until_a_die_is_changed(page, tmp_path):
    opened(page, "The crypt")
    roll(page, "2d6")
    expect(page.locator(".entry")).to_have_count(1)
    press(page, "Close the room")
    with page.expect_download() as download:
        press(page, "Download the ledger")
    download.value.save_as(saved := tmp_path / "ledger.json")

    press(page, "All rooms")
    page.get_by_text("Verify a saved ledger").click()
    page.get_by_label("Ledger file").set_input_files(saved)
    press(page, "Verify")
    expect(page.locator(".holds")).to_contain_text("only shows that the file agrees with itself")

    ledger = json.loads(saved.read_text())
    ledger["entries"][0]["draws"][1]["face"] += 1
    (forged := tmp_path / "forged.json").write_text(json.dumps(ledger))
    page.get_by_label("Ledger file").set_input_files(forged)
    press(page, "Verify")
    expect(page.get_by_role("alert")).to_contain_text("A die of entry 1")


def test_a_referee_who_tries_the_players_link_keeps_the_referee_s_seat(page):
    link = opened(page, "The crypt")
    page.goto(link)
    expect(page.locator(".room > .heading bdi")).to_have_text("player")
    press(page, "All rooms")
    page.locator(".known", has_text="referee").get_by_role("button", name="Enter").click()
    expect(page.get_by_role("button", name="Close the room")).to_be_visible()


def test_a_link_with_a_wrong_token_is_refused_in_words(page):
    page.goto(opened(page, "The crypt").replace("token=", "token=x"))
    expect(page.get_by_role("alert")).to_contain_text("token")
