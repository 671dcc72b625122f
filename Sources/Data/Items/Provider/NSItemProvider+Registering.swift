import DragKitSystem
import Foundation

extension NSItemProvider {
  /// Creates a provider that offers a file's contents, typed by its extension, and its URL.
  ///
  /// Returns `nil` for a `nil` URL. A missing file is reported by the loads, and a URL that names
  /// no file is offered as a URL alone.
  public convenience init?(contentsOf fileURL: URL!) {
    guard let fileURL else { return nil }
    self.init(contentsOf: fileURL, contentType: nil)
    suggestedName = nil
  }

  /// Creates a provider that offers a file's contents and its URL, under the file's name.
  ///
  /// Linux has no file coordination, so `coordinated` changes nothing.
  public convenience init(
    contentsOf fileURL: URL, contentType: UTType?, openInPlace: Bool = false, coordinated: Bool = false,
    visibility: NSItemProviderRepresentationVisibility = .all
  ) {
    self.init()
    if let path = FilePath(fileURL) {
      register(
        Representation(contentsOf: path, type: contentType, opensInPlace: openInPlace, visibility: visibility)
      )
      suggestedName = path.name
    }
    register(Representation(of: fileURL, visibility: visibility), replacing: false)
  }

  /// Creates the item of a file that another program has named. It is looked into if its name does not say what it is.
  package convenience init(listedFile path: FilePath) {
    let contents = Representation(contentsOf: path, type: path.contentType, opensInPlace: true)
    self.init(of: [contents], named: path.name)
    register(Representation(of: path.url, type: .fileURL), replacing: false)
  }

  /// Creates a stand-in for items that cannot be had, so that their destination hears why.
  package convenience init(types: [UTType], failingWith error: any Error) {
    self.init()
    for type in types { register(Representation(type: type, failingWith: error)) }
  }

  /// Promises data of a type. `loadHandler` runs once for each load, and only then.
  @preconcurrency
  public func registerDataRepresentation(
    forTypeIdentifier typeIdentifier: String, visibility: NSItemProviderRepresentationVisibility,
    loadHandler: @escaping @Sendable (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?
  ) {
    registerDataRepresentation(
      for: UTType(unchecked: typeIdentifier), visibility: visibility, loadHandler: loadHandler)
  }

  /// Promises data of a type. `loadHandler` runs once for each load, and only then.
  @preconcurrency
  public func registerDataRepresentation(
    for contentType: UTType, visibility: NSItemProviderRepresentationVisibility = .all,
    loadHandler: @escaping @Sendable (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?
  ) {
    register(
      Representation(type: contentType, visibility: visibility) { _, reply in
        loadHandler { data, error in reply(Result(data, error).map(Payload.data)) }
      })
  }

  /// Promises a file of a type.
  ///
  /// Unless it is opened in place, the file may be deleted as soon as the completion returns.
  @preconcurrency
  public func registerFileRepresentation(
    forTypeIdentifier typeIdentifier: String, fileOptions: NSItemProviderFileOptions = [],
    visibility: NSItemProviderRepresentationVisibility,
    loadHandler: @escaping @Sendable (@escaping @Sendable (URL?, Bool, (any Error)?) -> Void) -> Progress?
  ) {
    registerFileRepresentation(
      for: UTType(unchecked: typeIdentifier), visibility: visibility,
      openInPlace: fileOptions.contains(.openInPlace), loadHandler: loadHandler)
  }

  /// Promises a file of a type.
  ///
  /// Unless it is opened in place, the file may be deleted as soon as the completion returns.
  @preconcurrency
  public func registerFileRepresentation(
    for contentType: UTType, visibility: NSItemProviderRepresentationVisibility = .all,
    openInPlace: Bool = false,
    loadHandler: @escaping @Sendable (@escaping @Sendable (URL?, Bool, (any Error)?) -> Void) -> Progress?
  ) {
    register(
      Representation(type: contentType, visibility: visibility, storage: openInPlace ? .fileInPlace : .file) {
        _, reply in
        loadHandler { url, _, error in
          reply(
            Result {
              let url = try Result(url, error).get()
              guard let path = FilePath(url) else { throw Failure("\(url) is not a file URL") }
              return .file(path)
            })
        }
      })
  }

  /// Promises an object of a type.
  @preconcurrency
  public func registerItem(forTypeIdentifier typeIdentifier: String, loadHandler: @escaping LoadHandler) {
    register(Representation(type: UTType(unchecked: typeIdentifier), loadHandler: loadHandler))
  }
}

extension Representation {
  init(type: UTType, loadHandler: @escaping NSItemProvider.LoadHandler) {
    self.init(type: type) { request, reply in
      loadHandler(
        { item, error in reply(Result(item, error).map { .item(Unchecked($0)) }) }, nil, request.options.value
      )
      return nil
    }
  }
}
