"""The comparison that guards the released declarations, tried on two versions of a tiny library."""

import subprocess

import pytest

from public_api import breaks, read_interface

# Each case is the source before, the source after, and what must be reported. `X` stands for a name of its own.
BREAKS = {
    "removed": ("public func X() {}", "", "is gone"),
    "hidden": ("public struct X {}", "package struct X {}", "is gone"),
    "overload removed": ("public func X(_: Int) {}; public func X(_: Bool) {}", "public func X(_: Int) {}", "changed"),
    "label": ("public func X(a: Int) {}", "public func X(b: Int) {}", "is gone"),
    "parameter": ("public func X(a: Int = 0, b: Int) {}", "public func X(a: Int = 0, b: Bool) {}", "changed"),
    "result": ("public func X(a: Int = 0) -> Int { 0 }", "public func X(a: Int = 0) -> Int? { 0 }", "changed"),
    "alias": ("public typealias X = Int", "public typealias X = Bool", "changed"),
    "throws": ("public func X() {}", "public func X() throws {}", "changed"),
    "async": ("public func X() {}", "public func X() async {}", "changed"),
    "isolation": ("public class X {}", "@MainActor public class X {}", "changed"),
    "nonisolated": (
        "@MainActor public class X { nonisolated public func f() {} }",
        "@MainActor public class X { public func f() {} }",
        "changed",
    ),
    "sendable closure": ("public func X(_: () -> Void) {}", "public func X(_: @Sendable () -> Void) {}", "changed"),
    "constraint": (
        "extension Array { public func X() {} }",
        "extension Array where Element: Hashable { public func X() {} }",
        "changed",
    ),
    "unavailable": ("public func X() {}", "@available(*, unavailable) public func X() {}", "is gone"),
    "open class": ("open class X {}", "public class X {}", "lost `open`"),
    "open member": ("open class X { open func f() {} }", "open class X { public func f() {} }", "lost `open`"),
    "private setter": (
        "public class X { public var a = 0 }",
        "public class X { public private(set) var a = 0 }",
        "lost its setter",
    ),
    "package setter": (
        "public class X { public var a = 0 }",
        "public class X { public package(set) var a = 0 }",
        "lost its setter",
    ),
    "computed setter": (
        "public var X: Int { get { 0 } set {} }",
        "public var X: Int { 0 }",
        "lost its setter",
    ),
    "constant": ("public class X { public var a = 0 }", "public class X { public let a = 0 }", "lost its setter"),
    "default argument": (
        "public func X(a: [Int] = [1, 2], b: Int = 0) {}",
        "public func X(a: [Int] = [1, 2], b: Int) {}",
        "lost the default of argument 2",
    ),
    "inherited initializer": (
        "open class XBase { public init(a: Int) {} }; public class X: XBase {}",
        "open class XBase { public init(a: Int) {} }; public class X: XBase { private init() { super.init(a: 0) } }",
        "init(a:) is gone",
    ),
    "conformance": ("public struct X: Sendable {}", "public struct X {}", "no longer a Swift.Sendable"),
    "conformance of another's type": (
        "public protocol X {}; extension Int: X {}",
        "public protocol X {}",
        "no longer a",
    ),
    "superclass": (
        "public class XBase {}; public class X: XBase {}",
        "public class XBase {}; public class X {}",
        "no longer a",
    ),
    "new requirement": ("public protocol X {}", "public protocol X { func f() }", "new requirement"),
    "new parent protocol": ("public protocol X {}", "public protocol X: Hashable {}", "changed"),
    "setter required": (
        "public protocol X { var a: Int { get } }",
        "public protocol X { var a: Int { get set } }",
        "gained a setter",
    ),
    "default implementation": (
        "public protocol X { func f() }; extension X { public func f() {} }",
        "public protocol X { func f() }",
        "lost its default",
    ),
    "requirement removed": (
        "public protocol X { func f() }; extension X { public func f() {} }",
        "public protocol X {}; extension X { public func f() {} }",
        "no longer a requirement",
    ),
    "new case": ("public enum X { case a }", "public enum X { case a, b }", "new case"),
}
HARMLESS = {
    "new type": ("", "public enum X { case a }; public protocol XProtocol { func f() }"),
    "new member": ("public struct X {}", "public struct X: Hashable { public func f() {} }"),
    "new overload": ("public func X(_: Int) {}", "public func X(_: Int) {}; public func X(_: Bool) {}"),
    "new default": ("public func X(a: String, b: Int) {}", 'public func X(a: String = "),", b: Int = max(1, 2)) {}'),
    "new setter": ("public class X { public let a = 0 }", "public class X { public var a = 0 }"),
    "opened": ("public final class X {}", "open class X {}"),
    "inner name": ("public func X(a b: Int) {}", "public func X(a: Int) {}"),
    "computed": ("public class X { public var a = 0 }", "public class X { public var a: Int { get { 0 } set {} } }"),
    "defaulted requirement": (
        "public protocol X {}",
        "public protocol X { func f() }; extension X { public func f() {} }",
    ),
    "moved to a new superclass": (
        "public class XBase {}; public class X: XBase { public func f() {} }",
        "public class XBase {}; public class XMiddle: XBase { public func f() {} }; public class X: XMiddle {}",
    ),
    "override removed": (
        "open class XBase { open func f() {} }; open class X: XBase { open override func f() {} }",
        "open class XBase { open func f() {} }; open class X: XBase {}",
    ),
    "initializer now inherited": (
        "open class XBase { public init() {} }; public class X: XBase { public override init() {} }",
        "open class XBase { public init() {} }; public class X: XBase {}",
    ),
    "hidden conformance": ("package protocol XProtocol {}; public struct X: XProtocol {}", "public struct X {}"),
}


def interface(folder, **sources):
    """Compiles modules in turn, and returns what importing the last one shows."""
    cache = ["-module-cache-path", folder.parent / "modules"]
    for module, source in sources.items():
        (folder / f"{module}.swift").write_text(source)
        command = ["swiftc", "-emit-module", "-swift-version", "6", "-package-name", "Tiny", "-module-name", module]
        subprocess.run([*command, "-I.", *cache, f"{module}.swift"], cwd=folder, check=True)
    return read_interface(module, folder, cache)


def name_for(case):
    return f"Case{[*BREAKS, *HARMLESS].index(case):02}"


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    """Compares all the cases at once, since a compiler is slow to start."""

    def version(side):
        lines = [sources[side].replace("X", name_for(case)) for case, sources in (BREAKS | HARMLESS).items()]
        return interface(tmp_path_factory.mktemp("tiny"), Tiny="\n".join(lines))

    return breaks(version(0), version(1))


@pytest.mark.parametrize("case", BREAKS)
def test_a_break_is_reported(case, reports):
    assert BREAKS[case][2] in "\n".join(report for report in reports if name_for(case) in report)


@pytest.mark.parametrize("case", HARMLESS)
def test_a_harmless_change_is_not_reported(case, reports):
    assert [report for report in reports if name_for(case) in report] == []


def test_a_declaration_may_move_only_to_a_module_that_is_re_exported(tmp_path_factory):
    source = "public protocol Named {}; public struct Moved: Named {}"

    def moved(middle):
        return interface(tmp_path_factory.mktemp("tiny"), Low=source, Middle=middle, Top="@_exported import Middle")

    old = interface(tmp_path_factory.mktemp("tiny"), Top=source)
    assert breaks(old, moved("@_exported import Low")) == []
    assert "Moved is gone" in breaks(old, moved("import Low"))
