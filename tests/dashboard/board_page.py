"""Using the board as a player would, wherever it is shown."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True}
# What a browser's own bars leave of a screen of 1366 by 768.
LAPTOP = {"viewport": {"width": 1366, "height": 650}}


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


def expect_on_screen(*locators):
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=0.99)


def swipe(page, start, by):
    """Drag a finger from a point, by so many pixels across and down."""
    touch = page.context.new_cdp_session(page)
    for step in range(9):
        x, y = (origin + length * step / 8 for origin, length in zip(start, by, strict=True))
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    # A finger that lifts while moving starts a fling, and the browser swallows the tap after one.
    page.wait_for_timeout(200)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
