// Swift Testing has the compiler look for a module of this name in any file that imports both it and a `UIKit`.
// Only Apple's toolchains have one, so without this such a test does not compile.
