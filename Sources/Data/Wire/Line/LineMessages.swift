import DragKitItems
import DragKitSystem
import Foundation

/// The number that a destination gives each load.
typealias LoadID = UInt32

/// What a destination sends. `docs/direct-line.md` is the specification.
enum Request: Sendable {
  struct Load: Sendable {
    let id: LoadID
    let item: Int
    let type: Int
    let form: Payload.Form
  }

  /// A destination that opens a packed line gets the items and their data packed.
  case open(token: String, isPacked: Bool)
  /// The destination understands these messages, beyond those that every one does.
  case accept([String])
  case propose(operation: UInt32)
  case load([Load], isPacked: Bool)
  /// The destination wants nothing more of these loads, whether or not they have finished.
  case release([LoadID])
  /// What has become of the drop, as far as the destination has got.
  case kept(Receipt)
  /// The destination has this view of the file system, and understands `Export`.
  case mounts(namespace: String)

  init?(_ message: BusMessage) {
    let body = message.body
    switch (message.member, body.signature) {
    case ("Open", "(s)"): self = .open(token: body[0].string, isPacked: false)
    case ("OpenPacked", "(s)"): self = .open(token: body[0].string, isPacked: true)
    case ("Accept", "(as)"): self = .accept(body[0].elements.map(\.string))
    case ("Propose", "(u)"): self = .propose(operation: body[0].uint32)
    case ("Release", "(au)"): self = .release(body[0].uint32s)
    case ("Kept", "(u)"): self = .kept(Receipt(rawValue: body[0].uint32) ?? .unconfirmed)
    case ("Mounts", "(s)"): self = .mounts(namespace: body[0].string)
    case ("Load", "(a(uuuu))"):
      self = .load(body[0].elements.map { Load($0.elements.map(\.uint32)[...]) }, isPacked: false)
    case ("LoadPacked", "(au)"):
      let numbers = body[0].uint32s
      self = .load(stride(from: 0, to: numbers.count - 3, by: 4).map { Load(numbers[$0...]) }, isPacked: true)
    default: return nil
    }
  }

  var message: BusMessage {
    switch self {
    case .open(let token, let isPacked):
      return BusMessage(call: isPacked ? "OpenPacked" : "Open", .tuple(Variant(token)), wantsReply: true)
    case .accept(let names):
      return BusMessage(call: "Accept", .tuple(.array(of: "s", names.map(Variant.init))))
    case .propose(let operation): return BusMessage(call: "Propose", .tuple(Variant(operation)))
    case .release(let ids): return BusMessage(call: "Release", .tuple(Variant(ids)))
    case .kept(let receipt): return BusMessage(call: "Kept", .tuple(Variant(receipt.rawValue)))
    case .mounts(let namespace): return BusMessage(call: "Mounts", .tuple(Variant(namespace)))
    case .load(let loads, isPacked: true):
      var numbers: [UInt32] = []
      for load in loads { numbers += [load.id, UInt32(load.item), UInt32(load.type), load.form.rawValue] }
      return BusMessage(call: "LoadPacked", .tuple(Variant(numbers)))
    case .load(let loads, isPacked: false):
      let rows = loads.map {
        Variant.tuple(
          Variant($0.id), Variant(UInt32($0.item)), Variant(UInt32($0.type)), Variant($0.form.rawValue))
      }
      return BusMessage(call: "Load", .tuple(.array(of: "(uuuu)", rows)))
    }
  }
}

extension Request.Load {
  /// Reads the first four numbers.
  fileprivate init(_ numbers: ArraySlice<UInt32>) {
    let start = numbers.startIndex
    self.init(
      id: numbers[start], item: Int(numbers[start + 1]), type: Int(numbers[start + 2]),
      form: .init(rawValue: numbers[start + 3]) ?? .data)
  }
}

/// What a source sends about loads.
enum Report: Sendable {
  /// The name of the one message that is sent only to a destination that accepts it.
  static let pipesName = "Pipes"

  case progress([(id: LoadID, fraction: CGFloat)])
  /// Small results, many to a message.
  case data([(id: LoadID, data: Data)])
  case packedData(PackedData)
  /// A socket that will carry `length` bytes.
  case stream(LoadID, length: Int64, FileDescriptor)
  case pipes(LoadID, PipedData)
  case file(LoadID, name: String, FileDescriptor)
  /// A file or folder to open in place, or a folder to copy.
  case path(LoadID, FilePath)
  /// Stands for a path, or for a file's URL, if the destination has other mounts.
  case export(LoadID, ExportedFile)
  case failure(LoadID, NSError)

  init?(_ message: BusMessage) {
    let body = message.body
    let descriptors = message.takeDescriptors()
    // A process at its limit gets a message without its descriptors.
    func descriptor(at handle: Variant) throws -> FileDescriptor {
      guard descriptors.indices.contains(Int(handle.descriptorIndex)) else {
        throw Failure("its descriptor did not arrive: too many files are open")
      }
      return descriptors[Int(handle.descriptorIndex)]
    }

    do {
      switch (message.member, body.signature) {
      case ("Progress", "(a(ud))"):
        self = .progress(body[0].elements.map { ($0[0].uint32, $0[1].finiteNumber) })
      case ("Data", "(a(uay))"): self = .data(body[0].elements.map { ($0[0].uint32, $0[1].data) })
      case ("PackedData", "(auauay)"):
        self = .packedData(PackedData(ids: body[0].uint32s, lengths: body[1].uint32s, bytes: body[2].data))
      case ("Stream", "(uxh)"):
        self = .stream(
          body[0].uint32, length: body[1].int64, try descriptor(at: body[2]))
      case (Self.pipesName, "(ua(xh))"):
        let parts = try body[1].elements.map {
          PipedData.Part(length: Int($0[0].int64), pipe: try descriptor(at: $0[1]))
        }
        self = .pipes(body[0].uint32, try PipedData(receiving: parts))
      case ("File", "(ush)"):
        self = .file(body[0].uint32, name: body[1].string, try descriptor(at: body[2]))
      case ("Path", "(uay)"):
        guard let path = FilePath(bytes: body[1].data) else {
          throw Failure("its source sent a path that is not absolute")
        }
        self = .path(body[0].uint32, path)
      case ("Export", "(usxxsh)"):
        guard let url = URL(string: body[1].string), url.isFileURL else {
          throw Failure("its source sent a URL that names no file")
        }
        let identity = FileIdentity(device: body[2].int64, inode: body[3].int64)
        self = .export(
          body[0].uint32,
          ExportedFile(
            url: url, identity: identity, portalKey: body[4].string, contents: try descriptor(at: body[5])))
      case ("Failed", "(usxs)"):
        let details = [NSLocalizedDescriptionKey: body[3].string]
        self = .failure(
          body[0].uint32, NSError(domain: body[1].string, code: Int(body[2].int64), userInfo: details))
      default: return nil
      }
    } catch {
      self.init(body[0].uint32, failingWith: error)
    }
  }

  init(_ id: LoadID, failingWith error: any Error) {
    let bridged = error as NSError
    self = .failure(
      id,
      NSError(
        domain: bridged.domain, code: bridged.code, userInfo: [NSLocalizedDescriptionKey: error.explanation]))
  }

  func message() throws -> BusMessage {
    let first = Variant(descriptorAt: 0)
    switch self {
    case .progress(let rows):
      return try BusMessage(
        signal: "Progress", .tuple(.array(of: "(ud)", rows.map { .tuple(Variant($0), Variant($1)) })))
    case .data(let rows):
      return try BusMessage(
        signal: "Data", .tuple(.array(of: "(uay)", rows.map { .tuple(Variant($0), Variant($1)) })))
    case .packedData(let packed):
      return try BusMessage(
        signal: "PackedData", .tuple(Variant(packed.ids), Variant(packed.lengths), Variant(packed.bytes)))
    case .stream(let id, let length, let socket):
      return try BusMessage(
        signal: "Stream", .tuple(Variant(id), Variant(length), first), descriptors: [socket])
    case .pipes(let id, let data):
      let parts = data.parts.enumerated().map { index, part in
        Variant.tuple(Variant(Int64(part.length)), Variant(descriptorAt: Int32(index)))
      }
      return try BusMessage(
        signal: Self.pipesName, .tuple(Variant(id), .array(of: "(xh)", parts)),
        descriptors: data.parts.map(\.pipe))
    case .file(let id, let name, let file):
      return try BusMessage(signal: "File", .tuple(Variant(id), Variant(name), first), descriptors: [file])
    case .path(let id, let path):
      return try BusMessage(signal: "Path", .tuple(Variant(id), Variant(Data(path.bytes))))
    case .export(let id, let file):
      let body = Variant.tuple(
        Variant(id), Variant(file.url.absoluteString), Variant(file.identity.device),
        Variant(file.identity.inode),
        Variant(file.portalKey), first)
      return try BusMessage(signal: "Export", body, descriptors: [file.contents])
    case .failure(let id, let error):
      return try BusMessage(
        signal: "Failed",
        .tuple(
          Variant(id), Variant(error.domain), Variant(Int64(error.code)), Variant(error.localizedDescription))
      )
    }
  }
}
