// libjpeg reports an error by a jump, which must not pass through Swift. Pixels are ARGB in 32-bit words.
#pragma once

#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

#define DRAGKIT_JPEG_WORDS (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? JCS_EXT_BGRA : JCS_EXT_ARGB)

typedef struct {
  struct jpeg_error_mgr manager;
  jmp_buf exit;
} DragKitJPEGErrors;

static inline void dragkit_jpeg_jump(j_common_ptr codec) { longjmp(((DragKitJPEGErrors *)codec->err)->exit, 1); }

static inline void dragkit_jpeg_stay_quiet(j_common_ptr codec) {}

static inline struct jpeg_error_mgr *dragkit_jpeg_catch(DragKitJPEGErrors *errors) {
  jpeg_std_error(&errors->manager);
  errors->manager.error_exit = dragkit_jpeg_jump;
  errors->manager.output_message = dragkit_jpeg_stay_quiet;
  return &errors->manager;
}

// Decodes a file that must be of the given size, and tells `did_write` how many rows there are after each.
// On failure it fills `reason`, which has JMSG_LENGTH_MAX bytes.
static inline bool dragkit_jpeg_decode(
  const void *file, size_t count, uint32_t *pixels, size_t width, size_t height, char *reason,
  void (*did_write)(void *context, size_t rows), void *context) {
  DragKitJPEGErrors errors;
  struct jpeg_decompress_struct codec = {.err = dragkit_jpeg_catch(&errors)};
  if (setjmp(errors.exit)) {
    errors.manager.format_message((j_common_ptr)&codec, reason);
    jpeg_destroy_decompress(&codec);
    return false;
  }
  jpeg_create_decompress(&codec);
  jpeg_mem_src(&codec, file, count);
  jpeg_read_header(&codec, TRUE);
  if (codec.image_width != width || codec.image_height != height) ERREXIT(&codec, JERR_BAD_LENGTH);
  codec.out_color_space = DRAGKIT_JPEG_WORDS;
  jpeg_start_decompress(&codec);
  while (codec.output_scanline < height) {
    JSAMPROW row = (JSAMPROW)(pixels + codec.output_scanline * width);
    jpeg_read_scanlines(&codec, &row, 1);
    did_write(context, codec.output_scanline);
  }
  jpeg_destroy_decompress(&codec);
  return true;
}

// Encodes pixels, ignoring their alpha. The caller frees `*file`, which starts null, even after a failure.
static inline bool dragkit_jpeg_encode(
  const uint32_t *pixels, size_t width, size_t height, int quality, unsigned char **file, unsigned long *count) {
  DragKitJPEGErrors errors;
  struct jpeg_compress_struct codec = {.err = dragkit_jpeg_catch(&errors)};
  if (setjmp(errors.exit)) {
    // Only this tells the caller where the buffer has moved to.
    if (*file) codec.dest->term_destination(&codec);
    jpeg_destroy_compress(&codec);
    return false;
  }
  jpeg_create_compress(&codec);
  jpeg_mem_dest(&codec, file, count);
  codec.image_width = width;
  codec.image_height = height;
  codec.input_components = 4;
  codec.in_color_space = DRAGKIT_JPEG_WORDS;
  jpeg_set_defaults(&codec);
  jpeg_set_quality(&codec, quality, TRUE);
  jpeg_start_compress(&codec, TRUE);
  while (codec.next_scanline < height) {
    JSAMPROW row = (JSAMPROW)(pixels + codec.next_scanline * width);
    jpeg_write_scanlines(&codec, &row, 1);
  }
  jpeg_finish_compress(&codec);
  jpeg_destroy_compress(&codec);
  return true;
}
