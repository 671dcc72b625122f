// Runs the solver on cases from standard input, for a test to compare with another solver's answers.
import DragKitConstraints
import Foundation

/// Adds an equation under a name, or with no `factors` removes that name.
struct Step: Decodable {
  let name: Int
  var factors: [Double]?
  var constant: Double?
  var relation: Int?
  var priority: Double?
}

struct Outcome: Encodable {
  /// Is `nil` if the step was taken.
  var conflict: [Int]?
  var values: [Double] = []
}

func run(_ steps: [Step], variableCount: Int) -> [Outcome] {
  let variables = (0..<variableCount).map { LinearExpression(Variable($0)) }
  var solver = Solver()
  return steps.map { step in
    var outcome = Outcome()
    let name = Solver.Name(owner: step.name)
    if let factors = step.factors {
      let sum = zip(variables, factors).map(*).reduce(LinearExpression(step.constant ?? 0), +)
      let relation = [Equation.Relation.atMost, .equal, .atLeast][(step.relation ?? 0) + 1]
      do throws(Solver.Conflict) {
        try solver.add(Equation(sum, relation, LinearExpression(), priority: step.priority), as: name)
      } catch {
        outcome.conflict = error.names.map(\.owner)
      }
    } else {
      solver.remove(name)
    }
    outcome.values = variables.map(solver.solve().value)
    return outcome
  }
}

let cases = try JSONDecoder().decode([[Step]].self, from: FileHandle.standardInput.readDataToEndOfFile())
let variableCount = Int(CommandLine.arguments[1])!
FileHandle.standardOutput.write(try JSONEncoder().encode(cases.map { run($0, variableCount: variableCount) }))
