// Times some work in the test driver, and prints the milliseconds of each part as JSON. Its argument names the work.
import DragKit
import DragKitTesting

let works: [String: @MainActor () async throws -> [String: Double]] = [
  "drag": timeWholeDrags, "text": timeTexts, "snapshots": timeSnapshots, "placeholders": timePlaceholders,
  "reorders": timeReorders, "collection": timeCollectionMoves, "pools": timePools, "forms": timeForms,
  "outlines": timeOutlines, "selections": timeSelections, "edits": timeEdits,
  "encoding": timeEncoding, "decoding": timeDecoding, "editing": timeEditing, "richtext": timeRichText,
  "labels": timeLabels, "vcards": timeVCards,
]
guard let work = works[CommandLine.arguments.last ?? ""] else {
  fatalError("Name one of \(works.keys.sorted()).")
}
print(String(decoding: try JSONEncoder().encode(await work()), as: UTF8.self))

/// Returns the mean milliseconds of some rounds of work, each of which is given its number.
@MainActor func milliseconds(of rounds: Int, _ work: (Int) async throws -> Void) async rethrows -> Double {
  let start = ContinuousClock.now
  for round in 0..<rounds { try await work(round) }
  return (ContinuousClock.now - start) / .milliseconds(rounds)
}
