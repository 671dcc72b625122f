#pragma once

#include <lcms2.h>

// Swift cannot use the macros that describe pixels. These have a byte a channel, and skip those past the colours.
static inline cmsUInt32Number dragkit_rgb_format(int channels) { return TYPE_RGB_8 | EXTRA_SH(channels - 3); }

static inline cmsUInt32Number dragkit_gray_format(int channels) { return TYPE_GRAY_8 | EXTRA_SH(channels - 1); }
