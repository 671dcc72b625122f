import DragKitSystem

@testable import DragKitWire

@Suite struct PipedDataTests {
  @Test func `a part that ends early is an error`() throws {
    let parts = try [3, 2].map { count in
      let pipe = try FileDescriptor.pipe()
      try pipe.writing.write(Data(count: count))
      return PipedData.Part(length: 3, pipe: pipe.reading)
    }
    let (alarm, bell) = try FileDescriptor.socketPair()
    let error = #expect(throws: TransferError.self) {
      try withExtendedLifetime(bell) { try PipedData(receiving: parts).read(until: alarm) { _ in } }
    }
    #expect(error?.explanation == "its source stopped after 5 of 6 bytes")
  }

  @Test func `the alarm ends a wait for a source that sends nothing`() throws {
    let pipe = try FileDescriptor.pipe()
    let data = try PipedData(receiving: [PipedData.Part(length: 1, pipe: pipe.reading)])
    let (alarm, bell) = try FileDescriptor.socketPair()
    bell.shutDown()
    #expect(throws: CancellationError.self) {
      try withExtendedLifetime(pipe) { try data.read(until: alarm) { _ in } }
    }
  }

  @Test(arguments: [[-1], [.max, .max], Array(repeating: 1, count: 9)])
  func `lengths that make no sense are refused`(lengths: [Int]) throws {
    let pipe = try FileDescriptor.pipe().reading
    #expect(throws: Failure.self) {
      try PipedData(receiving: lengths.map { PipedData.Part(length: $0, pipe: pipe) })
    }
  }
}
