extension UTType {
  /// `public.item`
  public static var item: UTType { UTType(unchecked: "public.item") }
  /// `public.content`
  public static var content: UTType { UTType(unchecked: "public.content") }
  /// `public.composite-content`
  public static var compositeContent: UTType { UTType(unchecked: "public.composite-content") }
  /// `public.data`
  public static var data: UTType { UTType(unchecked: "public.data") }
  /// `public.directory`
  public static var directory: UTType { UTType(unchecked: "public.directory") }
  /// `public.folder`
  public static var folder: UTType { UTType(unchecked: "public.folder") }
  /// `com.apple.package`
  public static var package: UTType { UTType(unchecked: "com.apple.package") }
  /// `com.apple.resolvable`
  public static var resolvable: UTType { UTType(unchecked: "com.apple.resolvable") }
  /// `public.symlink`
  public static var symbolicLink: UTType { UTType(unchecked: "public.symlink") }
  /// `public.executable`
  public static var executable: UTType { UTType(unchecked: "public.executable") }
  /// `public.url`
  public static var url: UTType { UTType(unchecked: "public.url") }
  /// `public.file-url`
  public static var fileURL: UTType { UTType(unchecked: "public.file-url") }
  /// `public.text`
  public static var text: UTType { UTType(unchecked: "public.text") }
  /// `public.plain-text`
  public static var plainText: UTType { UTType(unchecked: "public.plain-text") }
  /// `public.utf8-plain-text`
  public static var utf8PlainText: UTType { UTType(unchecked: "public.utf8-plain-text") }
  /// `public.utf16-plain-text`
  public static var utf16PlainText: UTType { UTType(unchecked: "public.utf16-plain-text") }
  /// `public.utf16-external-plain-text`
  public static var utf16ExternalPlainText: UTType { UTType(unchecked: "public.utf16-external-plain-text") }
  /// `public.delimited-values-text`
  public static var delimitedText: UTType { UTType(unchecked: "public.delimited-values-text") }
  /// `public.comma-separated-values-text`
  public static var commaSeparatedText: UTType { UTType(unchecked: "public.comma-separated-values-text") }
  /// `public.tab-separated-values-text`
  public static var tabSeparatedText: UTType { UTType(unchecked: "public.tab-separated-values-text") }
  /// `public.rtf`
  public static var rtf: UTType { UTType(unchecked: "public.rtf") }
  /// `com.apple.rtfd`
  public static var rtfd: UTType { UTType(unchecked: "com.apple.rtfd") }
  /// `com.apple.flat-rtfd`
  public static var flatRTFD: UTType { UTType(unchecked: "com.apple.flat-rtfd") }
  /// `public.html`
  public static var html: UTType { UTType(unchecked: "public.html") }
  /// `public.xml`
  public static var xml: UTType { UTType(unchecked: "public.xml") }
  /// `public.yaml`
  public static var yaml: UTType { UTType(unchecked: "public.yaml") }
  /// `public.json`
  public static var json: UTType { UTType(unchecked: "public.json") }
  /// `com.apple.property-list`
  public static var propertyList: UTType { UTType(unchecked: "com.apple.property-list") }
  /// `public.source-code`
  public static var sourceCode: UTType { UTType(unchecked: "public.source-code") }
  /// `public.swift-source`
  public static var swiftSource: UTType { UTType(unchecked: "public.swift-source") }
  /// `public.script`
  public static var script: UTType { UTType(unchecked: "public.script") }
  /// `public.shell-script`
  public static var shellScript: UTType { UTType(unchecked: "public.shell-script") }
  /// `com.adobe.pdf`
  public static var pdf: UTType { UTType(unchecked: "com.adobe.pdf") }
  /// `public.image`
  public static var image: UTType { UTType(unchecked: "public.image") }
  /// `public.jpeg`
  public static var jpeg: UTType { UTType(unchecked: "public.jpeg") }
  /// `public.png`
  public static var png: UTType { UTType(unchecked: "public.png") }
  /// `com.compuserve.gif`
  public static var gif: UTType { UTType(unchecked: "com.compuserve.gif") }
  /// `public.tiff`
  public static var tiff: UTType { UTType(unchecked: "public.tiff") }
  /// `com.microsoft.bmp`
  public static var bmp: UTType { UTType(unchecked: "com.microsoft.bmp") }
  /// `com.microsoft.ico`
  public static var ico: UTType { UTType(unchecked: "com.microsoft.ico") }
  /// `public.svg-image`
  public static var svg: UTType { UTType(unchecked: "public.svg-image") }
  /// `org.webmproject.webp`
  public static var webP: UTType { UTType(unchecked: "org.webmproject.webp") }
  /// `public.heif`
  public static var heif: UTType { UTType(unchecked: "public.heif") }
  /// `public.heic`
  public static var heic: UTType { UTType(unchecked: "public.heic") }
  /// `public.camera-raw-image`
  public static var rawImage: UTType { UTType(unchecked: "public.camera-raw-image") }
  /// `public.audiovisual-content`
  public static var audiovisualContent: UTType { UTType(unchecked: "public.audiovisual-content") }
  /// `public.movie`
  public static var movie: UTType { UTType(unchecked: "public.movie") }
  /// `public.video`
  public static var video: UTType { UTType(unchecked: "public.video") }
  /// `public.audio`
  public static var audio: UTType { UTType(unchecked: "public.audio") }
  /// `com.apple.quicktime-movie`
  public static var quickTimeMovie: UTType { UTType(unchecked: "com.apple.quicktime-movie") }
  /// `public.mpeg-4`
  public static var mpeg4Movie: UTType { UTType(unchecked: "public.mpeg-4") }
  /// `public.mpeg-4-audio`
  public static var mpeg4Audio: UTType { UTType(unchecked: "public.mpeg-4-audio") }
  /// `public.mp3`
  public static var mp3: UTType { UTType(unchecked: "public.mp3") }
  /// `com.microsoft.waveform-audio`
  public static var wav: UTType { UTType(unchecked: "com.microsoft.waveform-audio") }
  /// `public.archive`
  public static var archive: UTType { UTType(unchecked: "public.archive") }
  /// `public.zip-archive`
  public static var zip: UTType { UTType(unchecked: "public.zip-archive") }
  /// `org.gnu.gnu-zip-archive`
  public static var gzip: UTType { UTType(unchecked: "org.gnu.gnu-zip-archive") }
  /// `public.spreadsheet`
  public static var spreadsheet: UTType { UTType(unchecked: "public.spreadsheet") }
  /// `public.presentation`
  public static var presentation: UTType { UTType(unchecked: "public.presentation") }
  /// `public.contact`
  public static var contact: UTType { UTType(unchecked: "public.contact") }
  /// `public.vcard`
  public static var vCard: UTType { UTType(unchecked: "public.vcard") }
  /// `public.message`
  public static var message: UTType { UTType(unchecked: "public.message") }
  /// `public.email-message`
  public static var emailMessage: UTType { UTType(unchecked: "public.email-message") }
  /// `public.calendar-event`
  public static var calendarEvent: UTType { UTType(unchecked: "public.calendar-event") }
  /// `public.font`
  public static var font: UTType { UTType(unchecked: "public.font") }
  /// `org.idpf.epub-container`
  public static var epub: UTType { UTType(unchecked: "org.idpf.epub-container") }
  /// `net.daringfireball.markdown`
  public static var markdown: UTType { UTType(unchecked: "net.daringfireball.markdown") }
  /// `public.css`
  public static var css: UTType { UTType(unchecked: "public.css") }
  /// `public.geojson`
  public static var geoJSON: UTType { UTType(unchecked: "public.geojson") }
  /// `com.apple.xml-property-list`
  public static var xmlPropertyList: UTType { UTType(unchecked: "com.apple.xml-property-list") }
  /// `com.apple.binary-property-list`
  public static var binaryPropertyList: UTType { UTType(unchecked: "com.apple.binary-property-list") }
  /// `public.assembly-source`
  public static var assemblyLanguageSource: UTType { UTType(unchecked: "public.assembly-source") }
  /// `public.c-source`
  public static var cSource: UTType { UTType(unchecked: "public.c-source") }
  /// `public.c-header`
  public static var cHeader: UTType { UTType(unchecked: "public.c-header") }
  /// `public.c-plus-plus-source`
  public static var cPlusPlusSource: UTType { UTType(unchecked: "public.c-plus-plus-source") }
  /// `public.c-plus-plus-header`
  public static var cPlusPlusHeader: UTType { UTType(unchecked: "public.c-plus-plus-header") }
  /// `public.objective-c-source`
  public static var objectiveCSource: UTType { UTType(unchecked: "public.objective-c-source") }
  /// `public.objective-c-plus-plus-source`
  public static var objectiveCPlusPlusSource: UTType {
    UTType(unchecked: "public.objective-c-plus-plus-source")
  }
  /// `com.netscape.javascript-source`
  public static var javaScript: UTType { UTType(unchecked: "com.netscape.javascript-source") }
  /// `public.perl-script`
  public static var perlScript: UTType { UTType(unchecked: "public.perl-script") }
  /// `public.python-script`
  public static var pythonScript: UTType { UTType(unchecked: "public.python-script") }
  /// `public.ruby-script`
  public static var rubyScript: UTType { UTType(unchecked: "public.ruby-script") }
  /// `public.php-script`
  public static var phpScript: UTType { UTType(unchecked: "public.php-script") }
  /// `public.make-source`
  public static var makefile: UTType { UTType(unchecked: "public.make-source") }
  /// `com.apple.icns`
  public static var icns: UTType { UTType(unchecked: "com.apple.icns") }
  /// `com.ilm.openexr-image`
  public static var exr: UTType { UTType(unchecked: "com.ilm.openexr-image") }
  /// `com.adobe.raw-image`
  public static var dng: UTType { UTType(unchecked: "com.adobe.raw-image") }
  /// `public.jpeg-xl`
  public static var jpegxl: UTType { UTType(unchecked: "public.jpeg-xl") }
  /// `public.3d-content`
  public static var threeDContent: UTType { UTType(unchecked: "public.3d-content") }
  /// `public.mpeg`
  public static var mpeg: UTType { UTType(unchecked: "public.mpeg") }
  /// `public.mpeg-2-transport-stream`
  public static var mpeg2TransportStream: UTType { UTType(unchecked: "public.mpeg-2-transport-stream") }
  /// `public.avi`
  public static var avi: UTType { UTType(unchecked: "public.avi") }
  /// `public.aiff-audio`
  public static var aiff: UTType { UTType(unchecked: "public.aiff-audio") }
  /// `public.midi-audio`
  public static var midi: UTType { UTType(unchecked: "public.midi-audio") }
  /// `public.playlist`
  public static var playlist: UTType { UTType(unchecked: "public.playlist") }
  /// `public.m3u-playlist`
  public static var m3uPlaylist: UTType { UTType(unchecked: "public.m3u-playlist") }
  /// `public.unix-executable`
  public static var unixExecutable: UTType { UTType(unchecked: "public.unix-executable") }
  /// `com.microsoft.windows-executable`
  public static var exe: UTType { UTType(unchecked: "com.microsoft.windows-executable") }
  /// `public.bzip2-archive`
  public static var bz2: UTType { UTType(unchecked: "public.bzip2-archive") }
  /// `public.tar-archive`
  public static var tarArchive: UTType { UTType(unchecked: "public.tar-archive") }
  /// `public.disk-image`
  public static var diskImage: UTType { UTType(unchecked: "public.disk-image") }
  /// `public.database`
  public static var database: UTType { UTType(unchecked: "public.database") }
  /// `public.log`
  public static var log: UTType { UTType(unchecked: "public.log") }
  /// `com.rsa.pkcs-12`
  public static var pkcs12: UTType { UTType(unchecked: "com.rsa.pkcs-12") }
  /// `public.x509-certificate`
  public static var x509Certificate: UTType { UTType(unchecked: "public.x509-certificate") }
}

// Undeclared, so that a load of `public.data` or `public.image` never picks them.
extension UTType {
  package static var uiKitColor: UTType { UTType(unchecked: "com.apple.uikit.color") }
  package static var uiKitImage: UTType { UTType(unchecked: "com.apple.uikit.image") }
  package static var dragKitRichText: UTType { UTType(unchecked: "org.dragkit.rich-text") }

  /// Whether only DragKit reads the type, so that it is offered on the direct line alone.
  package var staysOnDirectLine: Bool { self == .uiKitImage || self == .dragKitRichText }
}
