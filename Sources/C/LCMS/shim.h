#pragma once

#include <lcms2.h>

// Swift cannot use the macros that describe pixels. The first two are of ARGB in 32-bit words, with any grey in blue.
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
static const cmsUInt32Number dragkit_color_words = TYPE_BGRA_8;
static const cmsUInt32Number dragkit_gray_words = TYPE_GRAY_8 | EXTRA_SH(3);
#else
static const cmsUInt32Number dragkit_color_words = TYPE_ARGB_8;
static const cmsUInt32Number dragkit_gray_words = TYPE_GRAY_8 | EXTRA_SH(3) | DOSWAP_SH(1);
#endif
static const cmsUInt32Number dragkit_color_floats = TYPE_RGB_FLT;
