/// The calls of Little CMS 2, found at run time: GTK brings the library, but not its headers.
struct LittleCMS: Sendable {
  typealias Handle = OpaquePointer?
  typealias Pixels = UnsafeMutableRawPointer?

  static let shared = LittleCMS()

  let openProfile: @convention(c) (_ bytes: UnsafeRawPointer?, _ count: UInt32) -> Handle
  let makeSRGBProfile: @convention(c) () -> Handle
  let closeProfile: @convention(c) (Handle) -> Int32
  let makeTransform:
    @convention(c) (
      _ from: Handle, _ format: UInt32, _ to: Handle, _ format: UInt32, _ intent: UInt32, _ flags: UInt32
    ) -> Handle
  let transform: @convention(c) (Handle, _ from: Pixels, _ to: Pixels, _ count: UInt32) -> Void
  let deleteTransform: @convention(c) (Handle) -> Void

  private init?() {
    guard let library = dlopen("liblcms2.so.2", RTLD_NOW) else {
      warn("colour profiles are ignored, since Little CMS is missing; install liblcms2-2")
      return nil
    }
    // Every version 2 has all of these.
    func function<Function>(_ name: String) -> Function {
      unsafeBitCast(dlsym(library, name), to: Function.self)
    }
    openProfile = function("cmsOpenProfileFromMem")
    makeSRGBProfile = function("cmsCreate_sRGBProfile")
    closeProfile = function("cmsCloseProfile")
    makeTransform = function("cmsCreateTransform")
    transform = function("cmsDoTransform")
    deleteTransform = function("cmsDeleteTransform")
  }

  /// Returns the library's word for pixels of a byte a channel. It skips the channels past the colours.
  static func format(isGray: Bool, channels: Int) -> UInt32 {
    let space: UInt32 = isGray ? 3 : 4
    let colors: UInt32 = isGray ? 1 : 3
    let extra = UInt32(channels) - colors
    let fields: [UInt32] = [space << 16, extra << 7, colors << 3, 1]
    return fields.reduce(0, |)
  }
}
