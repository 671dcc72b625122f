// The identifiers of MobileCoreServices. They are strings here, since Linux has no `CFString`.

/// The identifier `public.item`.
public let kUTTypeItem = "public.item"
/// The identifier `public.content`.
public let kUTTypeContent = "public.content"
/// The identifier `public.composite-content`.
public let kUTTypeCompositeContent = "public.composite-content"
/// The identifier `public.data`.
public let kUTTypeData = "public.data"
/// The identifier `public.directory`.
public let kUTTypeDirectory = "public.directory"
/// The identifier `public.folder`.
public let kUTTypeFolder = "public.folder"
/// The identifier `com.apple.package`.
public let kUTTypePackage = "com.apple.package"
/// The identifier `public.url`.
public let kUTTypeURL = "public.url"
/// The identifier `public.file-url`.
public let kUTTypeFileURL = "public.file-url"
/// The identifier `public.text`.
public let kUTTypeText = "public.text"
/// The identifier `public.plain-text`.
public let kUTTypePlainText = "public.plain-text"
/// The identifier `public.utf8-plain-text`.
public let kUTTypeUTF8PlainText = "public.utf8-plain-text"
/// The identifier `public.utf16-plain-text`.
public let kUTTypeUTF16PlainText = "public.utf16-plain-text"
/// The identifier `public.utf16-external-plain-text`.
public let kUTTypeUTF16ExternalPlainText = "public.utf16-external-plain-text"
/// The identifier `public.comma-separated-values-text`.
public let kUTTypeCommaSeparatedText = "public.comma-separated-values-text"
/// The identifier `public.tab-separated-values-text`.
public let kUTTypeTabSeparatedText = "public.tab-separated-values-text"
/// The identifier `public.rtf`.
public let kUTTypeRTF = "public.rtf"
/// The identifier `com.apple.rtfd`.
public let kUTTypeRTFD = "com.apple.rtfd"
/// The identifier `com.apple.flat-rtfd`.
public let kUTTypeFlatRTFD = "com.apple.flat-rtfd"
/// The identifier `public.html`.
public let kUTTypeHTML = "public.html"
/// The identifier `public.xml`.
public let kUTTypeXML = "public.xml"
/// The identifier `public.json`.
public let kUTTypeJSON = "public.json"
/// The identifier `com.apple.property-list`.
public let kUTTypePropertyList = "com.apple.property-list"
/// The identifier `public.source-code`.
public let kUTTypeSourceCode = "public.source-code"
/// The identifier `com.adobe.pdf`.
public let kUTTypePDF = "com.adobe.pdf"
/// The identifier `public.image`.
public let kUTTypeImage = "public.image"
/// The identifier `public.jpeg`.
public let kUTTypeJPEG = "public.jpeg"
/// The identifier `public.png`.
public let kUTTypePNG = "public.png"
/// The identifier `com.compuserve.gif`.
public let kUTTypeGIF = "com.compuserve.gif"
/// The identifier `public.tiff`.
public let kUTTypeTIFF = "public.tiff"
/// The identifier `com.microsoft.bmp`.
public let kUTTypeBMP = "com.microsoft.bmp"
/// The identifier `public.svg-image`.
public let kUTTypeScalableVectorGraphics = "public.svg-image"
/// The identifier `public.audiovisual-content`.
public let kUTTypeAudiovisualContent = "public.audiovisual-content"
/// The identifier `public.movie`.
public let kUTTypeMovie = "public.movie"
/// The identifier `public.video`.
public let kUTTypeVideo = "public.video"
/// The identifier `public.audio`.
public let kUTTypeAudio = "public.audio"
/// The identifier `com.apple.quicktime-movie`.
public let kUTTypeQuickTimeMovie = "com.apple.quicktime-movie"
/// The identifier `public.mpeg-4`.
public let kUTTypeMPEG4 = "public.mpeg-4"
/// The identifier `public.mpeg-4-audio`.
public let kUTTypeMPEG4Audio = "public.mpeg-4-audio"
/// The identifier `public.mp3`.
public let kUTTypeMP3 = "public.mp3"
/// The identifier `com.microsoft.waveform-audio`.
public let kUTTypeWaveformAudio = "com.microsoft.waveform-audio"
/// The identifier `public.archive`.
public let kUTTypeArchive = "public.archive"
/// The identifier `public.zip-archive`.
public let kUTTypeZipArchive = "public.zip-archive"
/// The identifier `public.spreadsheet`.
public let kUTTypeSpreadsheet = "public.spreadsheet"
/// The identifier `public.presentation`.
public let kUTTypePresentation = "public.presentation"
/// The identifier `public.contact`.
public let kUTTypeContact = "public.contact"
/// The identifier `public.vcard`.
public let kUTTypeVCard = "public.vcard"
/// The identifier `public.email-message`.
public let kUTTypeEmailMessage = "public.email-message"
/// The identifier `com.apple.resolvable`.
public let kUTTypeResolvable = "com.apple.resolvable"
/// The identifier `public.symlink`.
public let kUTTypeSymLink = "public.symlink"
/// The identifier `public.executable`.
public let kUTTypeExecutable = "public.executable"
/// The identifier `public.delimited-values-text`.
public let kUTTypeDelimitedText = "public.delimited-values-text"
/// The identifier `public.swift-source`.
public let kUTTypeSwiftSource = "public.swift-source"
/// The identifier `public.script`.
public let kUTTypeScript = "public.script"
/// The identifier `public.shell-script`.
public let kUTTypeShellScript = "public.shell-script"
/// The identifier `com.microsoft.ico`.
public let kUTTypeICO = "com.microsoft.ico"
/// The identifier `public.camera-raw-image`.
public let kUTTypeRawImage = "public.camera-raw-image"
/// The identifier `org.gnu.gnu-zip-archive`.
public let kUTTypeGNUZipArchive = "org.gnu.gnu-zip-archive"
/// The identifier `public.message`.
public let kUTTypeMessage = "public.message"
/// The identifier `public.calendar-event`.
public let kUTTypeCalendarEvent = "public.calendar-event"
/// The identifier `public.font`.
public let kUTTypeFont = "public.font"
/// The identifier `org.idpf.epub-container`.
public let kUTTypeElectronicPublication = "org.idpf.epub-container"
/// The identifier `com.apple.xml-property-list`.
public let kUTTypeXMLPropertyList = "com.apple.xml-property-list"
/// The identifier `com.apple.binary-property-list`.
public let kUTTypeBinaryPropertyList = "com.apple.binary-property-list"
/// The identifier `public.assembly-source`.
public let kUTTypeAssemblyLanguageSource = "public.assembly-source"
/// The identifier `public.c-source`.
public let kUTTypeCSource = "public.c-source"
/// The identifier `public.c-header`.
public let kUTTypeCHeader = "public.c-header"
/// The identifier `public.c-plus-plus-source`.
public let kUTTypeCPlusPlusSource = "public.c-plus-plus-source"
/// The identifier `public.c-plus-plus-header`.
public let kUTTypeCPlusPlusHeader = "public.c-plus-plus-header"
/// The identifier `public.objective-c-source`.
public let kUTTypeObjectiveCSource = "public.objective-c-source"
/// The identifier `public.objective-c-plus-plus-source`.
public let kUTTypeObjectiveCPlusPlusSource = "public.objective-c-plus-plus-source"
/// The identifier `com.netscape.javascript-source`.
public let kUTTypeJavaScript = "com.netscape.javascript-source"
/// The identifier `public.perl-script`.
public let kUTTypePerlScript = "public.perl-script"
/// The identifier `public.python-script`.
public let kUTTypePythonScript = "public.python-script"
/// The identifier `public.ruby-script`.
public let kUTTypeRubyScript = "public.ruby-script"
/// The identifier `public.php-script`.
public let kUTTypePHPScript = "public.php-script"
/// The identifier `com.apple.icns`.
public let kUTTypeAppleICNS = "com.apple.icns"
/// The identifier `public.3d-content`.
public let kUTType3DContent = "public.3d-content"
/// The identifier `public.mpeg`.
public let kUTTypeMPEG = "public.mpeg"
/// The identifier `public.mpeg-2-transport-stream`.
public let kUTTypeMPEG2TransportStream = "public.mpeg-2-transport-stream"
/// The identifier `public.avi`.
public let kUTTypeAVIMovie = "public.avi"
/// The identifier `public.aiff-audio`.
public let kUTTypeAudioInterchangeFileFormat = "public.aiff-audio"
/// The identifier `public.midi-audio`.
public let kUTTypeMIDIAudio = "public.midi-audio"
/// The identifier `public.playlist`.
public let kUTTypePlaylist = "public.playlist"
/// The identifier `public.m3u-playlist`.
public let kUTTypeM3UPlaylist = "public.m3u-playlist"
/// The identifier `public.unix-executable`.
public let kUTTypeUnixExecutable = "public.unix-executable"
/// The identifier `com.microsoft.windows-executable`.
public let kUTTypeWindowsExecutable = "com.microsoft.windows-executable"
/// The identifier `public.bzip2-archive`.
public let kUTTypeBzip2Archive = "public.bzip2-archive"
/// The identifier `public.disk-image`.
public let kUTTypeDiskImage = "public.disk-image"
/// The identifier `public.database`.
public let kUTTypeDatabase = "public.database"
/// The identifier `public.log`.
public let kUTTypeLog = "public.log"
/// The identifier `com.rsa.pkcs-12`.
public let kUTTypePKCS12 = "com.rsa.pkcs-12"
/// The identifier `public.x509-certificate`.
public let kUTTypeX509Certificate = "public.x509-certificate"
