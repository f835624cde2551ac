"""A person at the sign-in dialog, who types into the real browser."""

import json

from PySide6.QtWidgets import QApplication

from forumspider_gui.ui.signin.dialog import SignInDialog


class Visitor:
    """`wait` runs Qt's events until a condition holds."""

    def __init__(self, wait):
        self._wait = wait
        windows = QApplication.topLevelWidgets()
        [self.dialog] = [x for x in windows if isinstance(x, SignInDialog) and x.isVisible()]

    def run(self, script):
        answers = []
        self.dialog.browser.view.page().runJavaScript(script, 0, answers.append)
        self._wait(lambda: answers)
        return answers[0]

    def find(self, selector):
        element = f"document.querySelector({json.dumps(selector)})"
        seen = []

        def look():
            script = f"document.readyState == 'complete' && !!{element}"
            self.dialog.browser.view.page().runJavaScript(script, 0, seen.append)
            return any(seen)

        self._wait(look)
        return element

    def click(self, selector):
        self.run(f"{self.find(selector)}.click()")

    def type(self, selector, text):
        self.run(f"{self.find(selector)}.value = {json.dumps(text)}")

    def confirm_once_signed_in(self):
        self._wait(self.dialog.verdict.text)
        self.dialog.confirm.click()
