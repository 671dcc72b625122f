import Foundation
import Testing

@testable import dragkit_xcode

final class BuildSettingsTests {
  let scratch = Scratch()

  @Test func `a target inherits from its configuration file, and that from the project`() throws {
    let project = try scratch.project(
      settings: #"WORDS = "$(inherited) target";"#, projectSettings: "WORDS = project;",
      configuration: "WORDS = $(inherited) file // A remark")
    #expect(try project.settings()["WORDS"] == "project file target")
  }

  @Test func `each configuration has its own settings`() throws {
    let project = try scratch.project(settings: "KIND = debug;")
    #expect(try project.settings(for: "Debug")["KIND"] == "debug")
    #expect(try project.settings(for: "Release")["KIND"] == "release")
  }

  @Test(arguments: [
    ("$(PRODUCT_NAME)", "My App"), ("${PRODUCT_MODULE_NAME}", "My_App"),
    ("org.$(PRODUCT_NAME:rfc1034identifier)", "org.My-App"), ("a$(UNKNOWN)b", "ab"),
    ("$(NAME_$(KIND))", "nested"),
  ])
  func `references are expanded`(text: String, expanded: String) throws {
    let settings = try scratch.project(settings: "KIND = one; NAME_one = nested;").settings()
    #expect(settings.expand(text) == expanded)
  }

  @Test func `a setting that refers to itself comes to an end`() throws {
    #expect(try scratch.project(settings: #"LOOP = "$(LOOP)";"#).settings()["LOOP"] == "$(LOOP)")
  }

  @Test(arguments: [
    ("[sdk=iphoneos*]", "special"), ("[config=Debug]", "special"), ("[sdk=macosx*]", "usual"),
    ("[sdk=iphoneos*][arch=x86_64]", "usual"),
  ])
  func `a conditional setting counts if a build for an iPad meets it`(condition: String, value: String) throws
  {
    let project = try scratch.project(configuration: "KIND = usual\nKIND\(condition) = special")
    #expect(try project.settings()["KIND"] == value)
  }

  @Test func `a configuration file includes others, and does without an optional one`() throws {
    try scratch.write("KIND = shared", to: "Config/Shared.xcconfig")
    let project = try scratch.project(
      configuration: "#include \"Shared.xcconfig\"\n#include? \"Local.xcconfig\"")
    #expect(try project.settings()["KIND"] == "shared")
  }

  @Test func `a missing include is an error that names it`() throws {
    let project = try scratch.project(configuration: #"#include "Gone.xcconfig""#)
    let finding = #expect(throws: Finding.self) { try project.settings() }
    #expect(finding?.place.file.lastPathComponent == "Gone.xcconfig")
  }

  @Test func `compilation conditions come from their setting and from flags`() throws {
    let project = try scratch.project(
      settings: #"SWIFT_ACTIVE_COMPILATION_CONDITIONS = DEBUG; OTHER_SWIFT_FLAGS = ("-D", BETA, "-DFREE");"#)
    #expect(try project.settings().compilationConditions == ["DEBUG", "BETA", "FREE"])
  }

  @Test func `excluded files are matched by pattern`() throws {
    let settings = try scratch.project(settings: #"EXCLUDED_SOURCE_FILE_NAMES = "Mock*.swift";"#).settings()
    #expect(settings.excludes(scratch["Model/MockStore.swift"]))
    #expect(!settings.excludes(scratch["Model/Store.swift"]))
  }
}
