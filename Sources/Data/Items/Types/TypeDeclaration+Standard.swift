extension TypeDeclaration {
  /// The types that DragKit declares. Where two share a tag, the earlier one is preferred.
  ///
  /// They cross the direct line by their identifiers, so an earlier release knows nothing of one that is added.
  static let builtIn: [TypeDeclaration] = [
    Self("public.item", []),
    Self("public.content", []),
    Self("public.composite-content", ["public.content"]),
    Self("public.data", ["public.item"], mimeTypes: ["application/octet-stream"]),
    Self("public.directory", ["public.item"]),
    Self("public.folder", ["public.directory"], mimeTypes: ["inode/directory"]),
    Self("com.apple.package", ["public.directory"]),
    Self("com.apple.resolvable", []),
    Self("public.symlink", ["public.item", "com.apple.resolvable"], mimeTypes: ["inode/symlink"]),
    Self("public.executable", ["public.item"]),
    Self("public.url", ["public.data"]),
    Self("public.file-url", ["public.url"]),
    Self("public.text", ["public.data", "public.content"]),
    Self("public.plain-text", ["public.text"], extensions: ["txt"], mimeTypes: ["text/plain"]),
    Self(
      "public.utf8-plain-text", ["public.plain-text"], extensions: ["txt"],
      mimeTypes: ["text/plain;charset=utf-8"]),
    Self("public.utf16-plain-text", ["public.plain-text"]),
    Self("public.utf16-external-plain-text", ["public.plain-text"], mimeTypes: ["text/plain;charset=utf-16"]),
    Self("public.delimited-values-text", ["public.text"]),
    Self(
      "public.comma-separated-values-text", ["public.delimited-values-text"], extensions: ["csv"],
      mimeTypes: ["text/csv"]),
    Self(
      "public.tab-separated-values-text", ["public.delimited-values-text"], extensions: ["tsv"],
      mimeTypes: ["text/tab-separated-values"]),
    Self("public.rtf", ["public.text"], extensions: ["rtf"], mimeTypes: ["text/rtf"]),
    Self("com.apple.rtfd", ["com.apple.package", "public.composite-content"]),
    Self("com.apple.flat-rtfd", ["public.data", "public.composite-content"]),
    Self("public.html", ["public.text"], extensions: ["html", "htm"], mimeTypes: ["text/html"]),
    Self("public.xml", ["public.text"], extensions: ["xml"], mimeTypes: ["application/xml"]),
    Self(
      "public.yaml", ["public.text"], extensions: ["yml", "yaml"],
      mimeTypes: ["application/x-yaml", "application/yaml"]),
    Self("public.json", ["public.text"], extensions: ["json"], mimeTypes: ["application/json"]),
    Self("com.apple.property-list", ["public.data"]),
    Self("public.source-code", ["public.plain-text"]),
    Self("public.swift-source", ["public.source-code"], extensions: ["swift"], mimeTypes: ["text/x-swift"]),
    Self("public.script", ["public.source-code"]),
    Self(
      "public.shell-script", ["public.script"], extensions: ["sh"], mimeTypes: ["application/x-shellscript"]),
    Self(
      "com.adobe.pdf", ["public.data", "public.composite-content"], extensions: ["pdf"],
      mimeTypes: ["application/pdf"]),
    Self("public.image", ["public.data", "public.content"]),
    Self(
      "public.jpeg", ["public.image"], extensions: ["jpeg", "jpg"], mimeTypes: ["image/jpeg", "image/jpg"]),
    Self("public.png", ["public.image"], extensions: ["png"], mimeTypes: ["image/png"]),
    Self("com.compuserve.gif", ["public.image"], extensions: ["gif"], mimeTypes: ["image/gif"]),
    Self("public.tiff", ["public.image"], extensions: ["tiff", "tif"], mimeTypes: ["image/tiff"]),
    Self("com.microsoft.bmp", ["public.image"], extensions: ["bmp"], mimeTypes: ["image/bmp"]),
    Self("com.microsoft.ico", ["public.image"], extensions: ["ico"], mimeTypes: ["image/vnd.microsoft.icon"]),
    Self("public.svg-image", ["public.image"], extensions: ["svg"], mimeTypes: ["image/svg+xml"]),
    Self("org.webmproject.webp", ["public.image"], extensions: ["webp"], mimeTypes: ["image/webp"]),
    Self("public.heif", ["public.heif-standard"], extensions: ["heif"], mimeTypes: ["image/heif"]),
    Self("public.heic", ["public.heif-standard"], extensions: ["heic"], mimeTypes: ["image/heic"]),
    Self("public.camera-raw-image", ["public.image"]),
    Self("public.audiovisual-content", ["public.data", "public.content"]),
    Self("public.movie", ["public.audiovisual-content"]),
    Self("public.video", ["public.movie"]),
    Self("public.audio", ["public.audiovisual-content"]),
    Self("com.apple.quicktime-movie", ["public.movie"], extensions: ["mov"], mimeTypes: ["video/quicktime"]),
    Self("public.mpeg-4", ["public.movie"], extensions: ["mp4"], mimeTypes: ["video/mp4"]),
    Self("public.mpeg-4-audio", ["public.audio"], extensions: ["m4a"], mimeTypes: ["audio/mp4"]),
    Self("public.mp3", ["public.audio"], extensions: ["mp3"], mimeTypes: ["audio/mpeg"]),
    Self(
      "com.microsoft.waveform-audio", ["public.audio"], extensions: ["wav"],
      mimeTypes: ["audio/wav", "audio/x-wav", "audio/vnd.wave"]),
    Self("public.archive", []),
    Self(
      "public.zip-archive", ["com.pkware.zip-archive"], extensions: ["zip"], mimeTypes: ["application/zip"]),
    Self(
      "org.gnu.gnu-zip-archive", ["public.data", "public.archive"], extensions: ["gz"],
      mimeTypes: ["application/gzip"]),
    Self("public.spreadsheet", ["public.content"]),
    Self("public.presentation", ["public.composite-content"]),
    Self("public.contact", []),
    Self("public.vcard", ["public.text", "public.contact"], extensions: ["vcf"], mimeTypes: ["text/vcard"]),
    Self("public.message", []),
    Self("public.email-message", ["public.message"]),
    Self("public.calendar-event", []),
    Self("public.font", []),
    Self(
      "org.idpf.epub-container", ["public.data", "public.composite-content"], extensions: ["epub"],
      mimeTypes: ["application/epub+zip"]),
    Self("public.heif-standard", ["public.image"]),
    Self("com.pkware.zip-archive", ["public.data", "public.archive"]),
    Self(
      "net.daringfireball.markdown", ["public.plain-text"], extensions: ["md", "markdown"],
      mimeTypes: ["text/markdown"]),
    Self("public.css", ["public.plain-text"], extensions: ["css"], mimeTypes: ["text/css"]),
    Self(
      "public.geojson", ["public.json", "public.plain-text"], extensions: ["geojson"],
      mimeTypes: ["application/geo+json"]),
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
      "com.netscape.javascript-source", ["public.script", "public.executable"], extensions: ["js"],
      mimeTypes: ["application/javascript", "text/javascript"]),
    Self(
      "public.perl-script", ["public.shell-script", "public.executable"], extensions: ["pl"],
      mimeTypes: ["application/x-perl"]),
    Self(
      "public.python-script", ["public.shell-script", "public.executable"], extensions: ["py"],
      mimeTypes: ["text/x-python", "text/x-python3"]),
    Self(
      "public.ruby-script", ["public.shell-script", "public.executable"], extensions: ["rb"],
      mimeTypes: ["application/x-ruby"]),
    Self("public.php-script", ["public.shell-script"], extensions: ["php"], mimeTypes: ["application/x-php"]),
    Self("public.make-source", ["public.script"], extensions: ["mk"], mimeTypes: ["text/x-makefile"]),
    Self("com.apple.icns", ["public.image"], extensions: ["icns"], mimeTypes: ["image/x-icns"]),
    Self("com.ilm.openexr-image", ["public.image"], extensions: ["exr"], mimeTypes: ["image/x-exr"]),
    Self(
      "com.adobe.raw-image", ["public.camera-raw-image", "public.tiff"], extensions: ["dng"],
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
      "public.m3u-playlist", ["public.plain-text", "public.playlist", "public.audio"], extensions: ["m3u"],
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
      "org.openxmlformats.wordprocessingml.document", ["public.zip-archive", "public.composite-content"],
      extensions: ["docx"],
      mimeTypes: ["application/vnd.openxmlformats-officedocument.wordprocessingml.document"]),
    Self(
      "org.openxmlformats.spreadsheetml.sheet", ["public.zip-archive", "public.spreadsheet"],
      extensions: ["xlsx"],
      mimeTypes: ["application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"]),
    Self(
      "org.openxmlformats.presentationml.presentation", ["public.zip-archive", "public.presentation"],
      extensions: ["pptx"],
      mimeTypes: ["application/vnd.openxmlformats-officedocument.presentationml.presentation"]),
  ]
}
