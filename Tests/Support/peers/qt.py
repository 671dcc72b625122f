"""A plain Qt 6 program. It takes the `stock`, `take`, `actions`, `gate`, `title` and `folder` of gtk3.py."""

import json
import sys
import time
from pathlib import Path

from PyQt6.QtCore import QMimeData, Qt, QUrl
from PyQt6.QtGui import QDrag, QImage
from PyQt6.QtWidgets import QApplication, QWidget

script = json.loads(Path(sys.argv[1]).read_text())


def emit(event, **fields):
    print(json.dumps({"event": event} | fields), flush=True)


class GatedData(QMimeData):
    def retrieveData(self, name, kind):
        if name == "text/plain":
            emit("asked", type=name)
            while not (Path(script["folder"]) / script["gate"]).exists():
                time.sleep(0.005)
        return super().retrieveData(name, kind)


class Window(QWidget):
    def mouseMoveEvent(self, _event):
        kind, value = next(iter(script["stock"].items()))
        data = GatedData() if "gate" in script else QMimeData()
        {
            "text": data.setText,
            "html": data.setHtml,
            "uris": lambda uris: data.setUrls([QUrl.fromEncoded(uri.encode()) for uri in uris]),
            "image": lambda path: data.setImageData(QImage(path)),
        }[kind](value)
        drag = QDrag(self)
        drag.setMimeData(data)
        emit("offering")
        result = drag.exec(Qt.DropAction[script.get("actions", "copy").title() + "Action"])
        emit("ended", delete=result == Qt.DropAction.MoveAction)

    def dragEnterEvent(self, event):
        event.acceptProposedAction()

    def dragMoveEvent(self, event):
        event.acceptProposedAction()
        emit("hover", y=event.position().y())

    def dropEvent(self, event):
        data = event.mimeData()
        read = {
            "text": lambda: {"text": data.text()},
            "html": lambda: {"text": data.html()},
            "uris": lambda: {"uris": [bytes(url.toEncoded()).decode() for url in data.urls()]},
            "image": lambda: {"width": QImage(data.imageData()).width()},
        }
        emit("taken", **read[script["take"]]())
        event.acceptProposedAction()


application = QApplication([])
window = Window(windowTitle=script["title"], acceptDrops="take" in script)
window.resize(400, 400)
window.show()
application.exec()
