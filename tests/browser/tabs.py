"""Browser tabs that one test hands on to the next.

A new tab starts a process, and fetches and compiles every module. That costs more than most tests.
"""

from contextlib import contextmanager, suppress

from playwright.sync_api import Error

MOST_IDLE = 6
BLANK = "/healthz"
"""It has the site's origin, so a tab that waits there keeps its process."""

KEEP_SETTINGS = """(settings) => {
  localStorage.clear();
  sessionStorage.clear();
  for (const [name, value] of Object.entries(settings)) localStorage.setItem(`harp.${name}`, value);
}"""


# Painting is done in software, and is half the cost of a move. Layout and hit tests need none.
SKIP_PAINTING = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [sheet];
}"""


@contextmanager
def painted(page):
    """For whatever looks at colours or pixels."""
    page.evaluate("() => { document.adoptedStyleSheets[0].disabled = true }")
    yield
    page.evaluate("() => { document.adoptedStyleSheets[0].disabled = false }")


class Tab:
    """A page in a context of its own, with the errors and breaches of policy that it has had."""

    def __init__(self, context, kind):
        context.add_init_script(SKIP_PAINTING)
        self.page, self.kind, self.faults = context.new_page(), kind, []
        self._listeners, self._is_altered = [], False
        context.on("weberror", lambda web: self.faults.append(web.error.stack or str(web.error)))
        context.on("console", self._note_breach)
        self._before(self.page, "on", lambda *listener: self._listeners.append(listener))
        # Playwright cannot take these back, so a tab on which one is called is not used again.
        for owner, methods in (
            (self.page, ("add_init_script", "expose_function", "route")),
            (self.page.clock, ("install",)),
            (context, ("new_cdp_session", "new_page")),
        ):
            for method in methods:
                self._before(owner, method, self._note_alteration)
        self.page.goto(BLANK)

    @staticmethod
    def _before(owner, name, note):
        method = getattr(owner, name)

        def noting(*arguments, **options):
            note(*arguments)
            return method(*arguments, **options)

        setattr(owner, name, noting)

    def _note_alteration(self, *_):
        self._is_altered = True

    def _note_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def leave_site(self):
        """Says whether the tab can serve another visitor."""
        if not self._is_altered:
            with suppress(Error):  # The test may have closed the page, or stopped its server.
                while self._listeners:
                    self.page.remove_listener(*self._listeners.pop())
                self.page.goto(BLANK)
                self.page.mouse.up()
                self.page.context.clear_cookies()
                return True
        return False


class Tabs:
    def __init__(self, browser):
        self._browser, self._idle = browser, []

    def take(self, settings, viewport, reduced_motion, color_scheme="light", apart="", **options):
        """Only tabs with the same `options` and `apart` stand in for each other."""
        kind = (options, apart)
        if tab := next((tab for tab in self._idle if tab.kind == kind), None):
            self._idle.remove(tab)
        else:
            tab = Tab(self._browser.new_context(viewport=viewport, **options), kind)
        tab.page.set_viewport_size(viewport)
        tab.page.emulate_media(reduced_motion=reduced_motion, color_scheme=color_scheme)
        tab.page.evaluate(KEEP_SETTINGS, settings)
        return tab

    def give_back(self, tab):
        """Returns the tab's faults."""
        if tab.leave_site():
            self._idle.append(tab)
        else:
            tab.page.context.close()
        if len(self._idle) > MOST_IDLE:
            self._idle.pop(0).page.context.close()
        faults, tab.faults = tab.faults, []
        return faults
