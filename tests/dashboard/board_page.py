"""Using the board as a player would, wherever it is shown."""

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_turn(page, turn):
    expect(page.locator(".turn-counter b")).to_have_text(str(turn))


def expect_no_markup(page):
    """The odd names and the odd note would make one of these, if they were read as markup."""
    expect(page.locator(".hanabi :is(img, script, strong, b b)")).to_have_count(0)


def watch_for_trouble(page):
    """A list that gathers script errors, alerts, and requests that leave this machine."""
    trouble = []
    page.on("pageerror", trouble.append)
    page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    local = ("file:", "blob:", "data:", "http://127.0.0.1:")
    page.on("request", lambda sent: sent.url.startswith(local) or trouble.append(sent.url))
    return trouble
