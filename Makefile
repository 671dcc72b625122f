SAMPLES ?= Pinboard ImageWell DragSource DropDestination TwoTables Board Notes Outline PlainGTK

BUILD_PACKAGES := libgtk-4-dev libdeflate-dev libjpeg-dev liblcms2-dev libgumbo-dev libzbar-dev
IMAGE_PACKAGES := webp-pixbuf-loader libavif-gdk-pixbuf heif-gdk-pixbuf librsvg2-common
DESK_PACKAGES := python3 xvfb openbox xdotool x11-utils x11-xserver-utils imagemagick dbus-daemon fonts-cantarell \
	at-spi2-core dbus-bin
TEST_PACKAGES := python3-venv python3-gi gir1.2-gtk-3.0 gir1.2-gtk-4.0 python3-pyqt6 qt6-qpa-plugins qt6-wayland xcompmgr wmctrl \
	sway grim mutter xkb-data shellcheck fonts-dejavu-core x11-xkb-utils xclip wl-clipboard gir1.2-atspi-2.0 \
	python3-xlib xfce4-settings xfconf locales gcc binutils adwaita-icon-theme zsh fish desktop-file-utils \
	gettext xdg-desktop-portal bubblewrap fuse3 libglib2.0-bin libgl1-mesa-dri git
INTEROP_PACKAGES := chromium firefox-esr thunar nautilus dolphin qtwayland5 file-roller xarchiver ark zip unzip mousepad \
	libreoffice-writer libreoffice-calc libreoffice-gtk3 kwin-x11 xwayland

TOOLS := .build/tools/bin
SWIFT_SOURCES := Package.swift Sources Examples Tests Benchmarks Tools
SWIFT_FLAGS := -Xswiftc -warnings-as-errors
HEADLESS := env -u DISPLAY -u WAYLAND_DISPLAY XDG_CACHE_HOME="$(CURDIR)/.build/test-cache"
PEERS := .build/peers
BENCH_KIT := Benchmarks/DragKitBenchKit
PEER_FLAGS := -O2 -Wall -Werror -I$(BENCH_KIT)/include
COMPILER_TESTS := $(wildcard $(patsubst %,Tests/EndToEnd/test_%.py,handles inert_names layers manual metadata xcode_*))
XCODE_PACKAGE := --package-path Tools/Xcode --scratch-path .build/xcode/tool
PREFIX ?= $(HOME)/.local
XCODE := .build/xcode/tool/release/dragkit-xcode
# The shell reads the two variables itself, so that any character may be in them.
XCODE_ARGUMENTS := "$${PROJECT:?say which project, as PROJECT=App.xcodeproj}" $${TARGET:+--target "$$TARGET"} --build-folder .build/xcode

export PYTHONDONTWRITEBYTECODE := 1
export PYTHONPATH := Tests/Support

.PHONY: run tour build bench test lint unit-test end-to-end-test test-build test-tools test-released format
.PHONY: bench-peers docs deb new-user animation interop soak fuzz test-newest-gtk
.PHONY: quick window-test compiler-test app xcode-tool xcode-tool-test install-xcode-tool

ifdef PROJECT
# Builds an Xcode project and opens it.
run: xcode-tool
	@Scripts/install-packages $(IMAGE_PACKAGES)
	@$(XCODE) run $(XCODE_ARGUMENTS)
else
# Opens the samples. With no display, drags between them on a private one.
run: build
	@Scripts/install-packages $(IMAGE_PACKAGES)
ifeq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	@$(MAKE) --no-print-directory tour
else
	@Scripts/open-samples $(SAMPLES)
endif
endif

# Builds an Xcode project, and prints the program's path.
app: xcode-tool
	@Scripts/install-packages $(IMAGE_PACKAGES)
	@$(XCODE) build $(XCODE_ARGUMENTS)

xcode-tool:
	@Scripts/install-packages $(BUILD_PACKAGES)
	swift build $(XCODE_PACKAGE) --configuration release $(SWIFT_FLAGS)

# Installs the tool with a copy of the library, which is what it builds apps against.
install-xcode-tool: xcode-tool
	$(XCODE) install "$(PREFIX)"

tour: build
	@Scripts/install-packages $(DESK_PACKAGES)
	@/usr/bin/python3 Scripts/tour.py .build/tour

build:
	@Scripts/install-packages $(BUILD_PACKAGES)
	swift build $(SWIFT_FLAGS)

# Prints the path of the API reference, for `docc preview` or any web server.
docs: build
	@Scripts/build-docs

# Prints the path of a Debian package of the command.
deb:
	@Scripts/install-packages $(BUILD_PACKAGES) dpkg-dev
	@Scripts/build-deb

bench: bench-peers deb
	@Scripts/install-packages $(DESK_PACKAGES) sway grim xkb-data qt6-qpa-plugins qt6-wayland adwaita-icon-theme
	swift build --configuration release --product BenchApp
	swift build --configuration release --product BenchHost
	swift build --configuration release --product DriverBenchmark
	/usr/bin/python3 Benchmarks/bench.py $(ONLY)

bench-peers:
	@Scripts/install-packages $(BUILD_PACKAGES) g++ qt6-base-dev libgtk-3-dev
	@mkdir -p $(PEERS)
	$(CC) $(PEER_FLAGS) -c $(BENCH_KIT)/bench.c -o $(PEERS)/bench.o $$(pkg-config --cflags glib-2.0)
	$(CC) $(PEER_FLAGS) Benchmarks/Peers/gtk*.c $(BENCH_KIT)/frames.c $(BENCH_KIT)/list.c $(PEERS)/bench.o -o $(PEERS)/gtk \
		$$(pkg-config --cflags --libs gtk4 gio-unix-2.0)
	$(CC) $(PEER_FLAGS) -shared -fPIC Benchmarks/Peers/first_frame.c $(BENCH_KIT)/frames.c $(BENCH_KIT)/bench.c \
		-o $(PEERS)/first_frame.so $$(pkg-config --cflags --libs gtk4)
	$(CC) $(PEER_FLAGS) Benchmarks/Peers/dragon.c $(BENCH_KIT)/frames.c $(PEERS)/bench.o -o $(PEERS)/dragon \
		$$(pkg-config --cflags --libs gtk+-3.0)
	$(CC) $(PEER_FLAGS) Benchmarks/Peers/limit.c $(PEERS)/bench.o -o $(PEERS)/limit $$(pkg-config --cflags --libs gio-2.0)
	$(CXX) $(PEER_FLAGS) -fPIC Benchmarks/Peers/qt.cpp $(PEERS)/bench.o -o $(PEERS)/qt \
		$$(pkg-config --cflags --libs Qt6Widgets glib-2.0)

test: lint unit-test xcode-tool-test end-to-end-test bench-peers

lint: test-tools
	swift format lint --strict --parallel --recursive $(SWIFT_SOURCES)
	$(TOOLS)/ruff check --quiet
	$(TOOLS)/ruff format --check --quiet
	$(TOOLS)/mypy
	shellcheck .ci/run Packaging/completions/dragkit.bash $$(grep -ls '^#!/usr/bin/env bash' Scripts/*)

unit-test: test-build
	Scripts/fresh-folder .build/test-cache
	$(HEADLESS) swift test --skip-build --skip WidgetTests

xcode-tool-test:
	@Scripts/install-packages $(BUILD_PACKAGES)
	swift test $(XCODE_PACKAGE) $(SWIFT_FLAGS)

# Runs one folder of the unit tests, as `make quick ONLY=Items`. It installs nothing and builds no sample.
quick:
	@test -d "Tests/DragKitTests/$${ONLY:?say which folder, as ONLY=Items}"
	swift build --product DragKitPackageTests $(SWIFT_FLAGS)
	@Scripts/fresh-folder .build/test-cache
	$(HEADLESS) swift test --skip-build --filter "/($$(basename -a "Tests/DragKitTests/$$ONLY"/* | paste -sd '|')):"

# The tests of windows mostly wait, so those that keep the compiler busy run beside them and give way.
end-to-end-test: test-build xcode-tool
	@$(MAKE) --no-print-directory --jobs=2 --output-sync --keep-going window-test compiler-test

window-test:
	$(TOOLS)/pytest --quiet $(COMPILER_TESTS:%=--ignore=%)

compiler-test:
	nice -n 19 $(TOOLS)/pytest --quiet $(COMPILER_TESTS)

# Holds this code to the last release. It needs the repository's history, which `test` does not.
test-released: test-build
	Scripts/build-released
	$(TOOLS)/pytest --quiet Tests/EndToEnd/test_release.py

# These take too long for every change, and are run by hand.
new-user: test-tools deb
	$(TOOLS)/python Tests/Interop/new_user.py "$$(Scripts/build-deb)"

animation: build
	@Scripts/install-packages $(DESK_PACKAGES) xcompmgr
	/usr/bin/python3 Scripts/animate.py docs/images/drag.gif

interop: test-build
	@Scripts/install-packages $(INTEROP_PACKAGES)
	$(TOOLS)/python Tests/Interop/interop.py $(ONLY)

soak: test-build
	$(TOOLS)/python Tests/Interop/soak.py $(ONLY)

fuzz:
	@Scripts/install-packages $(BUILD_PACKAGES)
	Scripts/fuzz

test-newest-gtk: test-tools
	Scripts/with-newest-gtk $(COMPILER_TESTS:%=--ignore=%)

test-build: test-tools
	swift build --build-tests $(SWIFT_FLAGS)

test-tools:
	@Scripts/install-packages $(BUILD_PACKAGES) $(IMAGE_PACKAGES) $(DESK_PACKAGES) $(TEST_PACKAGES)
	@test -d $(TOOLS) || /usr/bin/python3 -m venv .build/tools
	@$(TOOLS)/pip install --quiet --disable-pip-version-check --requirement Scripts/requirements.txt

format: test-tools
	swift format --in-place --parallel --recursive $(SWIFT_SOURCES)
	$(TOOLS)/ruff check --quiet --select I --fix
	$(TOOLS)/ruff format --quiet
