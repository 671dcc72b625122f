/// The version of the command and of its Debian package.
let version = "0.1.0"
