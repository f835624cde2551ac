"""The renderer as a child of a crawl. It ends when its pipe closes, however the crawl has ended."""

import os
import threading
from queue import SimpleQueue

from PySide6.QtWidgets import QApplication

from forumspider_gui.browser.building.gate import Gate
from forumspider_gui.browser.building.performance import Broken, Performance
from forumspider_gui.browser.building.stage import Stage, prepare_stage
from forumspider_gui.crawl.scripts.pipe import Message, Pipe


def serve() -> int:
    pipe = Pipe.of_this_process()
    gate, pages, enough = Gate(pipe.send), SimpleQueue[Message](), threading.Event()

    def listen() -> None:
        for message in pipe.received():
            if message["do"] == "answer":
                gate.answer(message)
            elif message["do"] == "finish":
                enough.set()
            else:
                enough.clear()
                pages.put(message)
        os._exit(0)  # Chromium's own processes follow

    threading.Thread(target=listen, daemon=True).start()
    prepare_stage(gate)
    application = QApplication(["forumspider"])
    stage = Stage(gate)
    while True:
        page = pages.get()
        try:
            performance = Performance(stage.open(page["url"]), gate, enough, pipe.send)
            result = {"event": "built", **performance.run(page["loads"])}
        except Broken:
            result = {"event": "broken"}
        stage.close_page()
        application.processEvents()
        gate.clear()
        pipe.send(result)
