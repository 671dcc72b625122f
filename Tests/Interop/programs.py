"""The programs to drag to and from, by the names that the command line takes."""

from archivers import Archiver
from browsers import Browser
from editors import Calc, Mousepad, Writer
from file_managers import Dolphin, FileManager
from portals import Sandboxed, Unconfined
from toolkits import Toolkit

PROGRAMS = {
    "chromium": Browser,
    "firefox": Browser,
    "thunar": FileManager,
    "nautilus": FileManager,
    "dolphin": Dolphin,
    "file-roller": Archiver,
    "xarchiver": Archiver,
    "ark": Archiver,
    "writer": Writer,
    "calc": Calc,
    "mousepad": Mousepad,
    "sandbox": Sandboxed,
    "portal": Unconfined,
    "qt": Toolkit,
    "gtk3": Toolkit,
    "gtk4": Toolkit,
}
