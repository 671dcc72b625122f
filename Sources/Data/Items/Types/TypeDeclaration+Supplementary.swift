extension TypeDeclaration {
  /// The built-in types that a peer on the direct line may know only by their MIME types.
  ///
  /// Each also conforms to whatever its MIME type does, as the dynamic type that such a peer makes would.
  static let supplementary: [TypeDeclaration] = [
    Self(
      "net.daringfireball.markdown", ["public.plain-text"], extensions: ["md", "markdown"],
      mimeTypes: ["text/markdown"]),
    Self("public.css", ["public.text"], extensions: ["css"], mimeTypes: ["text/css"]),
    Self("public.geojson", ["public.json"], extensions: ["geojson"], mimeTypes: ["application/geo+json"]),
    Self("com.apple.xml-property-list", ["public.xml", "com.apple.property-list"]),
    Self("com.apple.binary-property-list", ["com.apple.property-list"]),
    Self("public.assembly-source", ["public.source-code"], extensions: ["s"], mimeTypes: ["text/x-asm"]),
    Self("public.c-source", ["public.source-code"], extensions: ["c"], mimeTypes: ["text/x-csrc"]),
    Self("public.c-header", ["public.source-code"], extensions: ["h"], mimeTypes: ["text/x-chdr"]),
    Self(
      "public.c-plus-plus-source", ["public.source-code"], extensions: ["cpp"], mimeTypes: ["text/x-c++src"]),
    Self(
      "public.c-plus-plus-header", ["public.source-code"], extensions: ["hpp"], mimeTypes: ["text/x-c++hdr"]),
    Self(
      "public.objective-c-source", ["public.source-code"], extensions: ["m"], mimeTypes: ["text/x-objcsrc"]),
    Self(
      "public.objective-c-plus-plus-source", ["public.source-code"], extensions: ["mm"],
      mimeTypes: ["text/x-objc++src"]),
    Self(
      "com.netscape.javascript-source", ["public.source-code", "public.executable"], extensions: ["js"],
      mimeTypes: ["application/javascript", "text/javascript"]),
    Self(
      "public.perl-script", ["public.shell-script"], extensions: ["pl"], mimeTypes: ["application/x-perl"]),
    Self(
      "public.python-script", ["public.shell-script"], extensions: ["py"],
      mimeTypes: ["text/x-python", "text/x-python3"]),
    Self(
      "public.ruby-script", ["public.shell-script"], extensions: ["rb"], mimeTypes: ["application/x-ruby"]),
    Self("public.php-script", ["public.shell-script"], extensions: ["php"], mimeTypes: ["application/x-php"]),
    Self("public.make-source", ["public.script"], extensions: ["mk"], mimeTypes: ["text/x-makefile"]),
    Self("com.apple.icns", ["public.image"], extensions: ["icns"], mimeTypes: ["image/x-icns"]),
    Self("com.ilm.openexr-image", ["public.image"], extensions: ["exr"], mimeTypes: ["image/x-exr"]),
    Self(
      "com.adobe.raw-image", ["public.camera-raw-image"], extensions: ["dng"],
      mimeTypes: ["image/x-adobe-dng"]),
    Self("public.jpeg-xl", ["public.image"], extensions: ["jxl"], mimeTypes: ["image/jxl"]),
    Self("public.avif", ["public.image"], extensions: ["avif"], mimeTypes: ["image/avif"]),
    Self("public.3d-content", ["public.content"]),
    Self("public.mpeg", ["public.movie"], extensions: ["mpg", "mpeg"], mimeTypes: ["video/mpeg"]),
    Self("public.mpeg-2-transport-stream", ["public.movie"], extensions: ["m2ts"], mimeTypes: ["video/mp2t"]),
    Self("public.avi", ["public.movie"], extensions: ["avi"], mimeTypes: ["video/x-msvideo"]),
    Self("public.aiff-audio", ["public.audio"], extensions: ["aiff", "aif"], mimeTypes: ["audio/x-aiff"]),
    Self("public.midi-audio", ["public.audio"], extensions: ["mid", "midi"], mimeTypes: ["audio/midi"]),
    Self("public.playlist", []),
    Self(
      "public.m3u-playlist", ["public.text", "public.playlist"], extensions: ["m3u"],
      mimeTypes: ["audio/x-mpegurl"]),
    Self(
      "public.unix-executable", ["public.data", "public.executable"], mimeTypes: ["application/x-executable"]),
    Self(
      "com.microsoft.windows-executable", ["public.data", "public.executable"], extensions: ["exe"],
      mimeTypes: ["application/x-ms-dos-executable", "application/vnd.microsoft.portable-executable"]),
    Self(
      "public.bzip2-archive", ["public.data", "public.archive"], extensions: ["bz2"],
      mimeTypes: ["application/x-bzip", "application/x-bzip2"]),
    Self(
      "public.tar-archive", ["public.data", "public.archive"], extensions: ["tar"],
      mimeTypes: ["application/x-tar"]),
    Self("public.disk-image", []),
    Self("public.database", []),
    Self("public.log", []),
    Self("com.rsa.pkcs-12", ["public.data"], extensions: ["p12"], mimeTypes: ["application/pkcs12"]),
    Self(
      "public.x509-certificate", ["public.data"], extensions: ["crt"],
      mimeTypes: ["application/x-x509-ca-cert"]),
    Self(
      "public.opentype-font", ["public.data", "public.font"], extensions: ["otf"], mimeTypes: ["font/otf"]),
    Self(
      "com.microsoft.word.doc", ["public.data", "public.composite-content"], extensions: ["doc"],
      mimeTypes: ["application/msword"]),
    Self(
      "com.microsoft.excel.xls", ["public.data", "public.spreadsheet"], extensions: ["xls"],
      mimeTypes: ["application/vnd.ms-excel"]),
    Self(
      "com.microsoft.powerpoint.ppt", ["public.data", "public.presentation"], extensions: ["ppt"],
      mimeTypes: ["application/vnd.ms-powerpoint"]),
    Self(
      "org.openxmlformats.wordprocessingml.document", ["public.data", "public.composite-content"],
      extensions: ["docx"],
      mimeTypes: ["application/vnd.openxmlformats-officedocument.wordprocessingml.document"]),
    Self(
      "org.openxmlformats.spreadsheetml.sheet", ["public.data", "public.spreadsheet"], extensions: ["xlsx"],
      mimeTypes: ["application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"]),
    Self(
      "org.openxmlformats.presentationml.presentation", ["public.data", "public.presentation"],
      extensions: ["pptx"],
      mimeTypes: ["application/vnd.openxmlformats-officedocument.presentationml.presentation"]),
  ]
}
