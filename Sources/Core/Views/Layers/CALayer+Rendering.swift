import DragKitGeometry
import Foundation

extension CALayer {
  /// The nested parts of a layer's drawing. A change to one outdates those that follow it.
  package enum Part: Comparable {
    /// What the layer or its view draws: text, an image.
    case contents
    /// The background, contents, sublayers and border, in the layer's own coordinates.
    case body
    /// The body with its shadow, faded and moved into the parent's coordinates.
    case placement
  }

  /// The nodes of the last frame. An outer `nil` means outdated, and an inner one nothing to draw.
  struct RenderCache {
    var traits: UITraitCollection?
    var contents: (size: CGSize, node: RenderNode?)?
    var body: RenderNode??
    var placement: RenderNode??
    var lastBody: RenderNode?
  }

  /// Has the layer's contents drawn again at the next frame.
  public func setNeedsDisplay() {
    drawsItself = !isPlain
    invalidate(.contents)
  }

  /// Has ``layoutSublayers()`` called before the next frame.
  public func setNeedsLayout() {
    needsSublayerLayout = true
    invalidate(.body)
  }

  /// Calls ``layoutSublayers()`` now, if that is waiting.
  public func layoutIfNeeded() {
    if exchange(&needsSublayerLayout, with: false) { layoutSublayers() }
  }

  /// The body as it was last drawn, whatever has changed since.
  ///
  /// It leaves out any transition, or each of a run of them would keep and draw all those before it.
  package var lastBody: RenderNode? { cache.lastBody }

  /// Spares the layers of nearly all views a cast and a drawing.
  private var isPlain: Bool { type(of: self) == CALayer.self }

  /// Draws the layer and its sublayers, in the layer's own coordinates.
  public func render(in context: CGContext) {
    view?.layoutIfNeeded()
    var pass = RenderPass(traits: view?.traitCollection ?? UITraitCollection(userInterfaceStyle: .light))
    guard let node = renderBody(in: &pass)?.faded(to: model.opacity) else { return }
    context.paintAsOne(in: node.coverage) { node.draw(in: context) }
  }

  package func invalidate(_ part: Part) {
    if part <= .contents { cache.contents = nil }
    if part <= .body { cache.body = nil }
    cache.placement = nil
    if let superlayer { superlayer.invalidate(.body) } else { (view as? UIWindow)?.setNeedsFrame() }
  }

  /// Returns the layer as its parent shows it.
  package func render(in pass: inout RenderPass) -> RenderNode? {
    guard !isHidden || effects?.isInTransition == true else {
      (cache.body, cache.lastBody) = (nil, nil)
      return nil
    }
    return cached(\.placement, in: &pass, isChanging: isChanging(.placement)) { pass in
      let state = presented
      guard state.opacity > 0 else { return nil }
      let body = renderBody(in: &pass, style: styleWithinParent)
      let node = shadowed(body, state, pass)?.faded(to: state.opacity)
      guard let node, let effects else { return node?.transformed(by: state.placement) }
      return effects.place(node, as: state, in: pass)
    }
  }

  /// Returns the layer in its own coordinates, whatever its opacity and wherever it is.
  package func renderBody(in pass: inout RenderPass) -> RenderNode? {
    renderBody(in: &pass, style: view?.forcedStyle)
  }

  /// The parent's pass has the theme of the views around this one, so few need to look up through those.
  private var styleWithinParent: UIUserInterfaceStyle? {
    guard let view, view.controller != nil || view.existingCompanion(TraitState.self) != nil else {
      return nil
    }
    return view.forcedStyle
  }

  private func renderBody(in pass: inout RenderPass, style: @autoclosure () -> UIUserInterfaceStyle?)
    -> RenderNode?
  {
    cached(\.body, in: &pass, isChanging: isChanging(.body)) { pass in
      pass.traits = pass.traits.overridden(by: style())
      layoutIfNeeded()
      let state = presented
      let corners = Corners(radius: state.cornerRadius, square: effects?.squareCorners ?? 0)
      let ordered =
        children.allSatisfy { $0.zPosition == 0 } ? children : children.sorted { $0.zPosition < $1.zPosition }
      var own = contents(state, in: &pass)
      if !isPlain { own = .group([(self as? any LayerRendering)?.renderContents(state, in: pass), own]) }
      if let effects { own = .group([effects.renderContents(state, in: pass), own]) }
      let inside = ordered.isEmpty ? own : .group([own] + ordered.map { $0.render(in: &pass) })
      var body = RenderNode.group([
        background(state, corners, pass),
        masksToBounds ? inside?.clipped(to: state.bounds, corners) : inside,
        .border(
          state.bounds, radius: corners.radius, square: corners.square, width: state.borderWidth,
          color: pass.resolve(state.borderColor)),
      ])
      if let clipPath { body = body?.clipped(to: clipPath) }
      if let effects { body = effects.masked(body, in: &pass) }
      cache.lastBody = body
      guard let effects else { return body }
      return effects.transitioned(to: body, as: state, in: pass)
    }
  }

  private func background(_ state: State, _ corners: Corners, _ pass: RenderPass) -> RenderNode? {
    guard let pattern = model.backgroundColor?.pattern, let pixels = pattern.cgImage else {
      let fill = RenderNode.fill(state.bounds, with: pass.resolve(state.backgroundColor))
      return corners.radius > 0 ? fill?.clipped(to: state.bounds, corners) : fill
    }
    let tile = RenderNode.image(pixels, in: CGRect(origin: .zero, size: pattern.size))
    return tile?.repeated(over: state.bounds)?.clipped(to: state.bounds, corners)
  }

  private func contents(_ state: State, in pass: inout RenderPass) -> RenderNode? {
    if let known = cache.contents, known.size == state.size { return known.node }
    var own = RenderPass(traits: pass.traits)
    var node = view?.contentsNode(in: CGRect(origin: .zero, size: state.size), pass: &own)
    if drawsItself {
      node = .group([.drawing(in: state.bounds, style: pass.traits.userInterfaceStyle, draw(in:)), node])
    }
    cache.contents = own.isAnimating ? nil : (state.size, node)
    pass.isAnimating = pass.isAnimating || own.isAnimating
    return node
  }

  /// Returns a cached node, or else makes it and keeps it unless something in it is moving.
  private func cached(
    _ slot: WritableKeyPath<RenderCache, RenderNode??>, in pass: inout RenderPass,
    isChanging: @autoclosure () -> Bool,
    make: (inout RenderPass) -> RenderNode?
  ) -> RenderNode? {
    if cache.traits != pass.traits { cache = RenderCache(traits: pass.traits) }
    if let known = cache[keyPath: slot] { return known }
    var own = RenderPass(traits: pass.traits)
    let node = make(&own)
    if own.isAnimating || isChanging() { pass.isAnimating = true } else { cache[keyPath: slot] = node }
    return node
  }

  private func shadowed(_ body: RenderNode?, _ state: State, _ pass: RenderPass) -> RenderNode? {
    guard state.shadowOpacity > 0, !masksToBounds, var color = pass.resolve(state.shadowColor) else {
      return body
    }
    color.alpha *= state.shadowOpacity
    let blur = state.shadowRadius * 2
    // Blurring whatever is painted is slow, and with a solid background the shape is known.
    let isSolid = pass.resolve(state.backgroundColor)?.alpha == 1 && effects?.altersShape != true
    guard
      let shape = state.shadowPath
        ?? (isSolid ? CGPath(roundedRect: state.bounds, radius: state.cornerRadius) : nil)
    else {
      return body?.withShadow(color: color, offset: state.shadowOffset, blur: blur)
    }
    return .group([.shadow(of: shape, color: color, offset: state.shadowOffset, blur: blur), body])
  }
}
