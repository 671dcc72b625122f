import Foundation
import Testing

@testable import dragkit_xcode

final class OwnFolderTests {
  let scratch = Scratch()

  func claim() throws -> OwnFolder { try OwnFolder(claiming: scratch["Own"]) }

  @Test func `a folder that has someone else's files is not claimed`() throws {
    try scratch.write("mine", to: "Own/plan.txt")
    #expect(throws: Finding.self) { try self.claim() }
  }

  @Test func `what was written before and is no longer wanted goes, with its folder`() throws {
    try claim().write(["Old/a.swift": .text("a"), "b.swift": .text("b")])
    try claim().write(["b.swift": .text("new")])
    #expect(!scratch["Own/Old"].exists)
    #expect(try scratch["Own/b.swift"].readText() == "new")
  }

  @Test func `a file that someone has added stays`() throws {
    try claim().write(["Old/a.swift": .text("a")])
    let added = try scratch.write("mine", to: "Own/Old/plan.txt")
    try claim().write([:])
    #expect(try added.readText() == "mine")
  }

  @Test func `a file that someone has added is not overwritten`() throws {
    let folder = try claim()
    let added = try scratch.write("mine", to: "Own/a.swift")
    #expect(throws: Finding.self) { try folder.write(["a.swift": .text("a")]) }
    #expect(try added.readText() == "mine")
  }

  @Test func `a file that is already right is not written again`() throws {
    let path = scratch["Own/a.swift"].path
    let longAgo = Date(timeIntervalSince1970: 1000)
    try claim().write(["a.swift": .text("a")])
    try FileManager.default.setAttributes([.modificationDate: longAgo], ofItemAtPath: path)
    try claim().write(["a.swift": .text("a")])
    #expect(try FileManager.default.attributesOfItem(atPath: path)[.modificationDate] as? Date == longAgo)
  }

  @Test(arguments: ["Link/a.swift", "../Other/a.swift"])
  func `nothing is written outside the folder`(path: String) throws {
    let folder = try claim()
    let other = try scratch.write("mine", to: "Other/plan.txt").folder
    try FileManager.default.createSymbolicLink(at: scratch["Own/Link"], withDestinationURL: other)
    #expect(throws: Finding.self) { try folder.write([path: .text("a")]) }
    #expect(!scratch["Other/a.swift"].exists)
  }

  @Test func `a damaged mark stops the writing`() throws {
    try scratch.write("[", to: "Own/.dragkit-xcode")
    #expect(throws: Finding.self) { try self.claim().write([:]) }
  }
}
