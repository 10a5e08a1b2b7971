"""Drives WebKit through WebDriver, by the names on the controls."""

from contextlib import suppress

from selenium.common import exceptions

from tests.support.sites import wait_until

# The control of that name, once nothing covers it. WebDriver has no console, so it listens too.
FIND = """
const [pattern] = arguments;
const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n`);
window.onerror = note;
window.onunhandledrejection = ({ reason }) => note(reason);
const textOf = (element) => element.innerText.replace(/\\s+/g, " ").trim();
const nameOf = (control) => control.ariaLabel || textOf(control.labels?.[0] ?? control)
    || control.querySelector("[aria-label]")?.ariaLabel;
const controls = [...document.querySelectorAll("a, button, input, summary")];
return document.readyState === "complete" && controls
    .filter((control) => control.offsetWidth && !control.disabled)
    .filter((control) => new RegExp(`^(${pattern})$`).test(nameOf(control)))
    .find((control) => {
        control.scrollIntoView({ block: "center", inline: "nearest" });
        const { x, y, width, height } = control.getBoundingClientRect();
        return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });"""
TEXTS = """
return [...document.querySelectorAll(arguments[0])]
    .filter((each) => each.getClientRects().length)
    .map((each) => each.textContent.replace(/\\s+/g, " ").trim());"""
TOO_WIDE = """
return [...document.querySelectorAll("html, dialog[open]")]
    .filter((each) => each.scrollWidth > each.clientWidth)
    .map((each) => each.id || each.tagName);"""
# What a page that is being redrawn or left can answer.
CHANGING = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.JavascriptException,
    exceptions.NoSuchFrameException,
)
PATIENCE = 20


class WebKitPhone:
    def __init__(self, driver):
        self.driver = driver

    def wait(self, attempt, what):
        def attempted():
            with suppress(*CHANGING):
                return attempt()
            return None

        return wait_until(attempted, what, PATIENCE)

    def control(self, name):
        """`name` is a regular expression for the whole of its name."""
        return self.wait(lambda: self.driver.execute_script(FIND, name), name)

    def tap(self, *names):
        for name in names:
            self.wait(lambda name=name: self.control(name).click() or True, f"a tap on {name}")
            assert self.wait(lambda: [self.driver.execute_script(TOO_WIDE)], "the page") == [[]]

    def texts(self, selector):
        return self.driver.execute_script(TEXTS, selector)

    def shows(self, selector, *texts):
        self.wait(lambda: self.texts(selector) == list(texts), f"{selector} to read {texts}")

    def says(self, text):
        said = "return document.body.innerText.includes(arguments[0])"
        self.wait(lambda: self.driver.execute_script(said, text), text)

    def errors(self):
        return self.driver.execute_script("return sessionStorage.errors ?? ''").splitlines()
