import DragKit
import DragKitSampleGTK

/// One value that is itself to a DragKit app, a named file to a file manager, and text to an editor.
private struct Recipe: Codable, Transferable {
  var title: String
  var servings: Int

  var text: String { "\(title) for \(servings)" }

  static var transferRepresentation: some TransferRepresentation {
    CodableRepresentation(contentType: UTType(exportedAs: "com.example.recipe"))
    FileRepresentation(exportedContentType: .commaSeparatedText) { recipe in
      let file = deskFolder.appending(path: "export")
      try "\(recipe.title),\(recipe.servings)".write(to: file, atomically: true, encoding: .utf8)
      return SentTransferredFile(file)
    }
    .suggestedFileName { "\($0.title).csv" }
    ProxyRepresentation(exporting: \.text)
  }
}

/// A label that drags a recipe, over one that takes recipes.
@MainActor func makeRecipes() -> Widget {
  let source: Widget = gtk_label_new("Crêpes")
  let target: Widget = gtk_label_new("Drop recipes here")
  UIView.adopting(source).draggable(Recipe(title: "Crêpes", servings: 4), onEnd: { report("ended: \($0)") })
  UIView.adopting(target).dropDestination(for: Recipe.self) { recipes, _ in
    report("recipe: \(recipes[0].title), \(recipes[0].servings)")
    return true
  }
  let box = makeBox(GTK_ORIENTATION_VERTICAL, [source, target])
  gtk_box_set_homogeneous(box.cast(), 1)
  return box
}
