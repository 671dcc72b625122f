import DragKitRows
import Foundation
import Testing

@testable import DragKitLists

@Suite struct RowSetTests {
  @Test func `rows come out once each and in order, however they went in`() {
    let rows = RowSet([[1, 0], [0, 7], [0, 2], [0, 3], [1, 4], [0, 7]])
    #expect(rows.paths == [[0, 2], [0, 3], [0, 7], [1, 0], [1, 4]])
    #expect(rows.first == [0, 2])
  }

  @Test func `a set whose rows have all been removed is empty`() {
    var rows = RowSet([[2, 5]])
    rows.remove([2, 5])
    #expect(rows.isEmpty)
  }
}
