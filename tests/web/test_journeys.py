"""What people do with the page. The site's Python takes seconds to start, so each journey is a long one."""

import json
import shutil
from base64 import b64encode
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from visiting import LOOP, MASYU, TITLE, YAJILIN, hosting, serving

from looptutor.puzzles.formats import read_entries
from looptutor.tutor.play.game import Game
from looptutor.tutor.store.store import Store
from looptutor.tutor.web import building

pytestmark = pytest.mark.browser
SCREENSHOT = Path(__file__).parents[2] / "docs" / "stuck.png"
LARGE = "slither/36/20/" + "0zy" * 18
HAND_OVER = """([kind, text, base64]) => {
  const held = new DataTransfer();
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  if (base64) held.items.add(new File([bytes], text, { type: "image/png" }));
  else held.setData("text/plain", text);
  const [Kind, field] = kind === "drop" ? [DragEvent, "dataTransfer"] : [ClipboardEvent, "clipboardData"];
  document.body.dispatchEvent(new Kind(kind, { [field]: held, bubbles: true, cancelable: true }));
}"""


def test_a_mouse_draws_hints_finish_and_a_reload_loses_nothing(visit, home):
    me = visit(f"{home}#p={MASYU}", permissions=["clipboard-read", "clipboard-write"])
    me.reads("Draw one loop")
    me.drag((1, 1), (1, 5), (3, 5))
    me.drag((2, 2.5), button="right")
    expect(me.crosses).to_have_count(2)
    me.drag((3, 5), (2, 5))  # rubs out
    expect(me.lines).to_have_count(5)
    me.press("Undo")
    expect(me.lines).to_have_count(6)
    me.page.reload()
    expect(me.lines).to_have_count(6)
    me.more("Copy the position")
    me.reads("copied")
    link = me.page.evaluate("navigator.clipboard.readText()")

    for _ in range(3):
        me.hint()
    me.page.locator(".mention").first.hover()
    expect(me.page.locator("#pointed rect").first).to_be_visible()
    while "Solved" not in me.words.text_content():
        me.hint()
    me.press("Review this game")
    me.reads("Where the time went")
    me.page.go_back()
    me.reads("Solved")
    me.page.go_back()
    me.is_at("looptutor")
    me.page.go_forward()
    me.reads("Solved")

    if link.startswith(home):
        me.page.goto(link)
    else:  # nobody else could open this computer's address
        me.page.evaluate(HAND_OVER, ["paste", link, ""])
        me.press("Play it")
    expect(me.lines).to_have_count(6)
    me.page.goto(f"{home}#w={MASYU}")
    me.press("Next", "Export")
    assert "<svg" in me.save("lesson.html").read_text("utf-8")
    me.page.goto(f"{home}#e={MASYU}")
    me.is_at("11 clues")
    me.drag((2, 2))
    me.is_at("12 clues")
    me.press("Export")
    assert "mashu/5/5/" in json.loads(me.save("mine.json").read_bytes())["url"]
    me.press("Export")
    assert me.save("mine.svg").read_text("utf-8").count("<circle") == 12


def test_a_thumb_takes_a_lesson_solves_a_puzzle_and_gets_a_hint_on_a_screenshot(visit, home):
    me = visit(f"{home}#lesson=full-point&genre=slitherlink", phone=True)
    me.is_at("No branching")
    me.press("Drills")
    me.is_at("Drill 1")
    me.hint()
    me.page.goto(f"{home}#p={MASYU}")
    me.reads("Draw one loop")
    for lines, strokes in ((1, 0), (0, 2), (0, 0)):
        me.drag((2, 2.5))
        expect(me.lines).to_have_count(lines)
        expect(me.crosses).to_have_count(strokes)
    me.press("note")
    me.is_at("NOTES")
    me.drag((1.5, 1.5), (1.5, 3.5))
    expect(me.page.locator('#scene [fill*="--inside"]')).to_have_count(3)
    me.press("line")
    me.reads("Draw one loop")
    me.drag(*LOOP)
    me.reads("Solved")

    me.press("Go back")
    me.choose_file(SCREENSHOT)
    me.reads("Is this your puzzle?")
    me.is_at("32 clues · 25 marks")
    me.press("Yes, go on", "Play it")
    me.reads("Join the dots")
    me.hint()
    for size in (dict(width=375, height=667), dict(width=667, height=375)):
        me.page.set_viewport_size(size)
        for part in (me.page.get_by_role("application"), me.words.get_by_role("heading"), me.button("Hint")):
            expect(part).to_be_in_viewport(ratio=1)
    me.reads("Hint 1")
    for kind in ("paste", "drop"):
        me.page.evaluate(HAND_OVER, [kind, "shot.png", b64encode(SCREENSHOT.read_bytes()).decode()])
        me.reads("Is this your puzzle?")
        me.press("Yes, go on", "Play it")
        me.reads("Join the dots")


def test_two_fingers_zoom_and_pan_and_draw_nothing(visit, served):
    me = visit(f"{served}#p={LARGE}", phone=True)
    me.is_at("20×36")

    def span():
        return me.pixel((10, 19))[0] - me.pixel((10, 18))[0]

    whole, (x, y) = span(), me.pixel((10, 18))
    me.touch(*([(x - reach, y), (x + reach, y)] for reach in (20, 50, 80)))
    assert span() == pytest.approx(4 * whole, rel=0.1)
    before = me.pixel((10, 18))
    me.touch(*([(x - 30 + step, y), (x + 30 + step, y)] for step in (0, 10, 20, 30, 40)))
    assert me.pixel((10, 18)) == pytest.approx([before[0] + 40, before[1]], abs=8)
    column, row = (me.page.locator(f"#{kind}-numbers") for kind in ("column", "row"))
    across, down = column.get_by_text("18").bounding_box(), row.get_by_text("10").bounding_box()
    middle = [across["x"] + across["width"] / 2, down["y"] + down["height"] / 2]
    assert middle == pytest.approx(me.pixel((10, 18)), abs=1)
    me.touch([(middle[0], across["y"] + 5)], [(middle[0] - 40, across["y"] + 5)])
    assert me.pixel((10, 18))[0] == pytest.approx(middle[0] - 40, abs=1)
    me.drag((10.5, 16.5), (10.5, 18.5))
    expect(me.lines).to_have_count(2)
    me.press("Show the whole board")
    assert span() == pytest.approx(whole) and column.is_hidden() and row.is_hidden()


def test_the_keyboard_alone_plays_and_each_place_has_a_name(visit, served):
    me = visit(served)
    me.is_at("looptutor")
    keys = me.page.keyboard
    keys.press("o")
    expect(me.page.get_by_role("textbox")).to_be_focused()
    keys.type(MASYU)
    keys.press("Enter")
    expect(me.button("Play it")).to_be_focused()
    keys.press("Enter")
    expect(me.page.get_by_role("application", name="Board: Masyu, 5 rows by 5 columns")).to_be_focused()
    keys.press("ArrowRight")
    keys.press("x")
    expect(me.page.locator("#place")).to_have_text("Edge r1c1 to r1c2: cross")
    keys.press("Control+z")
    keys.press("?")
    expect(me.button("Walk on from here")).to_be_visible()
    keys.press("Escape")
    keys.press("ArrowLeft")
    keys.type("ddddssssaaaawdddwaaaww")
    me.reads("Solved")
    keys.press("Escape")
    me.is_at("looptutor")
    keys.press("ArrowDown")
    expect(me.page.locator(".card[aria-current]")).to_be_focused()


def test_back_forward_and_reload_keep_every_screen_that_is_open(visit, served):
    me = visit(f"{served}#s={MASYU}%20{YAJILIN}&t=Week%203")
    me.card("2 Yajilin")
    me.is_at("Yajilin 8×8")
    me.page.reload()
    me.is_at("Yajilin 8×8")
    me.page.go_back()
    me.is_at("Week 3")
    me.page.go_back()
    me.card("Lessons")
    me.is_at("Lessons")
    me.page.reload()
    me.is_at("Lessons")
    me.press("Go back")
    me.card("Back up")
    expect(me.page.get_by_role("dialog")).to_be_visible()
    me.page.go_back()
    expect(me.page.get_by_role("dialog")).to_have_count(0)
    me.page.evaluate(HAND_OVER, ["paste", "<b>no puzzle</b>", ""])
    expect(me.page.get_by_role("dialog")).to_contain_text("<b>no puzzle</b>")


def test_a_lost_server_says_so_and_the_game_goes_on_when_it_returns(visit, chromium):
    with serving(MASYU) as address:
        me = visit(address)
        me.reads("Draw one loop")
        me.drag(*LOOP[:3])
        expect(me.lines).to_have_count(8)
        me.hint()
    expect(me.page.get_by_role("alert")).to_contain_text("The tutor has stopped")
    assert [len(game.facts) for game in Store().games()] == [8]
    with serving(port=urlsplit(address).port):
        expect(me.page.get_by_role("alert")).to_have_count(0)
        me.reads("Draw one loop")
        me.drag(*LOOP[2:])
        me.reads("Solved")


def test_a_class_set_in_two_tabs_then_updated_then_offline(visit, chromium, site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "class")
    with hosting(folder) as address:
        me = visit(address, phone=True)
        me.card(TITLE)
        assert me.page.title().endswith(TITLE)
        other = visit(f"{address}#p={YAJILIN}", phone=True, beside=me)
        other.is_at("Yajilin")
        other.drag((3, 1), (3, 3))
        expect(other.lines).to_have_count(2)
        me.page.bring_to_front()
        me.card("1 Masyu")
        me.reads("Draw one loop")
        other.page.close()
        me.drag(*LOOP)
        me.reads("Solved")
        me.press("Go back")
        me.is_at(f"{TITLE}1 of 2 solved")
        me.card("2 Yajilin")
        expect(me.lines).to_have_count(2)
        me.page.wait_for_function("() => navigator.serviceWorker.controller")

        (old,) = folder.glob("v-*")
        files = shutil.copytree(old, tmp_path / "files")
        for source in ("page/index.html", "site/offline.js"):
            shutil.copy(Path(building.__file__).parent / source, files)
        (files / "base.css").write_text((files / "base.css").read_text("utf-8") + "/* newer */", "utf-8")
        building._publish(files, folder, "Next week", "")
        assert not old.exists()
        me.page.evaluate("""async () => {
          const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
          await (await navigator.serviceWorker.ready).update();
          await taken;
        }""")
    me.page.reload()  # the host has gone
    expect(me.lines).to_have_count(2)
    assert me.page.title().endswith("Next week")
    me.hint()
    me.press("Go back")
    me.is_at("1 of 2 solved")


def test_with_full_storage_the_site_warns_once_and_a_backup_goes_both_ways(visit, site, tmp_path):
    terminal = Store()
    terminal.save_game(Game(next(read_entries(YAJILIN)).puzzle))
    (theirs := tmp_path / "terminal.json").write_bytes(terminal.backup())
    me = visit(f"{site}manifest.json", service_workers="block")
    quota = dict(origin=site.removesuffix("/class/"), quotaSize=1)
    me.page.context.new_cdp_session(me.page).send("Storage.overrideQuotaForOrigin", quota)
    me.page.goto(f"{site}#p={MASYU}")
    me.reads("Draw one loop")
    me.drag(*LOOP[:3])
    expect(warning := me.page.get_by_role("alert")).to_contain_text("not being saved")
    me.press("Dismiss")
    me.drag(*LOOP[2:])
    me.reads("Solved")
    me.press("Go back")
    me.card("Back up")
    assert terminal.restore(me.save("site.json").read_bytes())
    assert [saved.item.puzzle.genre for saved in terminal.finished(9)] == ["masyu"]
    expect(warning).to_have_count(0)
    me.choose_file(theirs)
    me.card("Continue Yajilin")
    me.is_at("Yajilin 8×8")


def test_with_storage_refused_the_site_warns_inks_at_once_and_leaves_a_long_job(visit, site, site_folder):
    me = visit(f"{site}manifest.json", service_workers="block")
    (script,) = site_folder.glob("v-*/saves.js")
    refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
    body = refusal + script.read_text("utf-8")
    me.page.context.route("**/saves.js", lambda route: route.fulfill(body=body, content_type="text/javascript"))
    me.page.goto(f"{site}#p={MASYU}")
    me.reads("Draw one loop")
    expect(me.page.get_by_role("alert")).to_contain_text("not being saved")
    me.press("Dismiss")
    me.page.evaluate("""addEventListener("pointerup", () => (window.inked = [ink.children.length, scene.innerHTML]))""")
    drawn = me.page.locator("#scene").inner_html()
    me.drag((1, 1.5))
    assert me.page.evaluate("inked") == [1, drawn]
    expect(me.lines).to_have_count(1)
    me.press("Go back")
    me.card("New puzzle")
    me.page.get_by_label("Size").select_option("30×30")
    me.press("Yajilin", "expert", "Generate")
    expect(me.page.get_by_role("progressbar", name="Working")).to_be_visible()
    me.press("Cancel")
    expect(me.page.get_by_role("dialog")).to_have_count(0)
    me.is_at("A new puzzle")
    expect(me.page.get_by_role("alert")).to_have_count(0)
