// This module is also a product, whose public types are made of Foundation's.
@_exported import Foundation
