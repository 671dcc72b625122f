"""Programs that edit a document: a text editor, a word processor and a spreadsheet."""

import html
import re
import time

import rich_text
from kinds import LINK, TEXT
from rig.waiting import wait_for
from subject import IS_ROOT, Application

TEXT_TYPES = ["public.utf8-plain-text", "public.html", "public.rtf"]
DROPPED = "Dropped " + TEXT
OPEN_DOCUMENT = """<?xml version="1.0" encoding="UTF-8"?>
<office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
 xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0" xmlns:xlink="http://www.w3.org/1999/xlink"
 xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"
 office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.{kind}">
<office:automatic-styles><style:style style:name="bold" style:family="text">
<style:text-properties fo:font-weight="bold"/></style:style></office:automatic-styles>
<office:body><office:{kind}>{body}</office:{kind}></office:body></office:document>"""
OFFICE_SETTINGS = """<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Misc"><prop oor:name="ShowTipOfTheDay"><value>false</value></prop></item>
<item oor:path="/org.openoffice.Setup/Product"><prop oor:name="ooSetupLastVersion"><value>99.9</value></prop></item>
</oor:items>"""


class Editor(Application):
    """Each kind says how to `launch` it on a document that holds `selection`, and where that is."""

    incoming = outgoing = ["text"]
    selection = TEXT
    window = None

    def prepare(self):
        self.window = self.window or self.launch()

    def select(self):
        self.select_all(self.window.at(*self.BLANK))

    def bring_in(self, name):
        probe = self.probe(load="text")
        self.select()
        self.drag_from(self.window.at(*self.SELECTED), probe)
        loaded = probe.expect("loaded")
        assert loaded["text"].rstrip("\n") == self.selection, loaded
        (types,) = probe.expect("enter")["types"]
        assert types[0] in TEXT_TYPES, types
        self.remark = f"first as {types[0]}"
        assert self.selection in self.contents()

    def send_out(self, name):
        self.desk.click(self.window.at(*self.BLANK))
        probe = self.probe({"text": DROPPED})
        self.drag_to(probe, self.window.at(*self.BLANK))
        assert probe.expect("didEnd")["operation"] == "copy"
        wait_for("the text to be in the document", lambda: DROPPED in self.contents())

    def contents(self, mime_type=None):
        """Returns the document's text, or its markup, by having the program copy all of it."""
        self.select_all(self.window.at(*self.BLANK))
        self.desk.type_key("Control_L+c")
        time.sleep(1)
        if self.is_on_wayland:
            return self.desk.attempt("wl-paste", "--type", mime_type or "text").decode()
        return self.desk.attempt("xclip", "-out", "-selection", "clipboard", "-t", mime_type or "UTF8_STRING").decode()


class Mousepad(Editor):
    SELECTED, BLANK = (30, 63 if IS_ROOT else 38), (400, 300)

    def launch(self):
        return self.show(["mousepad", "--disable-server", self.stage.file("Letter.txt", TEXT)], "Letter")


class Office(Editor):
    def open_document(self, name, kind, body):
        self.stage.file("profile/user/registrymodifications.xcu", OFFICE_SETTINGS)
        profile = f"-env:UserInstallation={(self.stage.folder / 'profile').as_uri()}"
        document = self.stage.file(name, OPEN_DOCUMENT.format(kind=kind, body=body))
        window = self.show(["soffice", profile, "--norestore", "--nologo", document], name, SAL_USE_VCLPLUGIN="gtk3")
        time.sleep(3)
        return window


class Writer(Office):
    incoming = outgoing = ["text", "rich text"]
    SELECTED, BLANK = (120, 232), (400, 400)

    def launch(self):
        bold = f'<text:span text:style-name="bold">{rich_text.BOLD}</text:span>'
        link = f'<text:a xlink:type="simple" xlink:href="{LINK}">{rich_text.LINKED}</text:a>'
        words = TEXT.replace(rich_text.BOLD, bold).replace(rich_text.LINKED, link)
        return self.open_document("Letter.fodt", "text", f"<text:p>{words}</text:p>")

    def bring_in(self, name):
        if name == "text":
            return super().bring_in(name)
        rich_text.bring_in(self, self.select, self.window.at(*self.SELECTED))

    def send_out(self, name):
        if name == "text":
            return super().send_out(name)
        self.desk.click(self.window.at(*self.BLANK))
        rich_text.send_out(self, self.window.at(*self.BLANK))
        wait_for("the text to be in the document", lambda: "Rich" in self.contents())
        dropped = html.unescape(self.contents("text/html")).partition("Rich")[2]
        assert re.search(f"<b>(<[^>]*>)*{rich_text.BOLD}", dropped), dropped
        assert re.search(f'<a href="{re.escape(LINK)}">(<[^>]*>)*{rich_text.LINKED}', dropped), dropped


class Calc(Office):
    incoming = ["cells"]
    selection = f"{TEXT}\tb\nc\td"
    SELECTED, BLANK, LAST_CELL = (70, 171), (400, 400), (160, 188)

    def launch(self):
        cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        rows = ["".join(map(cell.format, line.split("\t"))) for line in self.selection.split("\n")]
        body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
        return self.open_document("Sheet.fods", "spreadsheet", f"<table:table>{body}</table:table>")

    def select(self):
        self.desk.click(self.window.at(*self.SELECTED))
        time.sleep(0.7)
        self.desk.click(self.window.at(*self.LAST_CELL), holding="Shift_L")
        time.sleep(0.7)
