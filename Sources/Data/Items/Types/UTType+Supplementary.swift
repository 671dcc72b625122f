extension UTType {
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
