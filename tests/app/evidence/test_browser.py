"""Exported tests, in real Chromium."""

import re
import shutil
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from ownvoice.clinic.listening.records import Answer, Item
from ownvoice.clinic.listening.remote import export_test, import_answers
from ownvoice.clinic.listening.script import script_for
from ownvoice.clinic.listening.store import ListeningStore
from tests.app.evidence.actions import give_file, press
from tests.app.support.user import button, message, wait_until
from tests.listening import designed, scripted


class Browser:
    def __init__(self, downloads):
        driver = shutil.which("chromedriver")
        assert driver, "install chromium-driver"  # Selenium would otherwise download one.
        options = webdriver.ChromeOptions()
        for argument in ("--headless=new", "--no-sandbox", "--mute-audio", "--host-resolver-rules=MAP * ~NOTFOUND"):
            options.add_argument(argument)
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
        self.driver = webdriver.Chrome(options, webdriver.ChromeService(driver))
        self._downloads = downloads

    @property
    def text(self):
        return self.driver.find_element(By.TAG_NAME, "main").text

    def open(self, path):
        self.driver.get(path.as_uri())
        self.driver.execute_script("player.defaultPlaybackRate = 16")

    def button(self, text):
        return self.driver.find_element(By.XPATH, f"//button[.='{text}']")

    def listen(self):
        """The focus leads from each sound to the next, and then to the first question."""
        while (focus := self.driver.switch_to.active_element).text.startswith("▶"):
            focus.click()
            wait_until(lambda: self.driver.switch_to.active_element not in (focus, self._body()))

    def save(self):
        self.button("Save my answers").click()
        wait_until(lambda: list(self._downloads.glob("*.json")))
        saved = next(self._downloads.glob("*.json"))
        return saved.replace(saved.with_suffix(".saved"))

    def _body(self):
        return self.driver.find_element(By.TAG_NAME, "body")


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    browser = Browser(tmp_path_factory.mktemp("downloads"))
    yield browser
    browser.driver.quit()


def test_a_test_goes_from_the_window_to_a_browser_and_its_answers_come_back(
    open_window, checked_voice, browser, tmp_path
):
    store, page = ListeningStore(checked_voice), tmp_path / "test.html"
    test = store.add(designed(checked_voice.manifest, "typed", 3))
    window = open_window(checked_voice, "evidence")
    window.page.show_test(test)
    QTest.keyClicks(window.page.shown.name, "Far away")
    press(window, "Export for a listener elsewhere…")
    give_file(window, "Export…", checked_voice.path / "test.html")
    assert "inside the voice's own folder" in message(window)
    assert not store.read(test.id).participants
    press(window, "Export for a listener elsewhere…")
    give_file(window, "Export…", page)
    assert button(window, "Export again… Far away")
    content = re.sub(r"base64,[^\"]+", "", page.read_text(encoding="utf-8"))
    secrets = ("Far away", "Small voice", "selective", "original", "://", *(f'"{item.text}"' for item in test.items))
    assert not [secret for secret in secrets if secret in content]

    browser.open(page)
    browser.button("Start").click()
    browser.listen()
    assert not browser.button("▶ Play").is_enabled()
    browser.driver.switch_to.active_element.send_keys("ねこ <b>", Keys.ENTER)
    browser.listen()
    browser.open(page)  # Interrupted after the second word was heard.
    browser.button("Carry on").click()
    assert "2 of 3" in browser.text
    assert not browser.button("▶ Play").is_enabled()
    browser.button("Skip").click()
    browser.listen()
    browser.button("Next").click()

    give_file(window, "Import answers…", browser.save())
    assert message(window) == "Imported the answers of Far away: 3 of 3."
    assert store.read(test.id).participants[0].answers == (Answer("ねこ <b>"), Answer(), Answer(""))


def test_every_kind_with_buttons_runs_in_a_browser_and_its_words_stay_text(checked_voice, browser, tmp_path):
    store, markup = ListeningStore(checked_voice), "</script><!-- <img src=x> $code"
    made = store.add(designed(checked_voice.manifest, "opinion", 2))
    for kind in ("chosen", "opinion", "similarity", "preference"):
        options = (markup, "b", "c", "d") if kind == "chosen" else ()
        items = tuple(Item(item.take, markup, None, options) for item in made.items)
        test, participant = store.add_listener(store.add(replace(made, kind=kind, items=items)), "L1")
        export_test(store, test, participant, script_for(test, "en"), tmp_path / "test.html")
        browser.open(tmp_path / "test.html")
        browser.button("Start").click()
        answers = tuple(scripted(test, trial) for trial in participant.trials)
        for answer in answers:
            assert (markup in browser.text) == (kind == "opinion")
            browser.listen()
            assert (markup in browser.text) == (kind in ("chosen", "opinion"))
            for question, pick in zip(browser.driver.find_elements(By.TAG_NAME, "fieldset"), answer.picks, strict=True):
                question.find_elements(By.TAG_NAME, "button")[pick].click()
            browser.button("Next").click()
        assert import_answers(store, browser.save())[1].answers == answers
