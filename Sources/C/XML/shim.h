#pragma once

#include <libxml/xmlversion.h>

// The system's ICU headers clash with Foundation's. Leaving them out changes only a type that is not used here.
#undef LIBXML_ICU_ENABLED

#include <libxml/HTMLparser.h>
#include <libxml/tree.h>

// Swift may not touch `xmlFree`, which is a mutable global.
static inline void dragkit_xml_free(void *memory) { xmlFree(memory); }
