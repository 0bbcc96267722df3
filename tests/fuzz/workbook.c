/* Workbooks. A changed zip seldom passes its checksums, so an input may also be the XML of the
 * parts, with a form feed between them, which is zipped here. */
#include "fuzz.h"

#include <zip.h>

static const char *const PARTS[] = {
    "_rels/.rels",          "xl/workbook.xml", "xl/_rels/workbook.xml.rels",
    "xl/sharedStrings.xml", "xl/styles.xml",   "xl/worksheets/sheet1.xml",
};

static const char *zip_parts(char **texts) {
    zip_source_t *source = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = zip_open_from_source(source, ZIP_TRUNCATE, NULL);
    zip_source_keep(source);
    for (size_t part = 0; part < G_N_ELEMENTS(PARTS) && texts[part]; part++) {
        zip_source_t *text = zip_source_buffer(zip, texts[part], strlen(texts[part]), 0);
        zip_set_file_compression(zip, zip_file_add(zip, PARTS[part], text, 0), ZIP_CM_STORE, 0);
    }
    zip_stat_t status;
    g_assert(zip_close(zip) == 0 && zip_source_stat(source, &status) == 0);
    g_autofree char *packed = g_malloc(status.size);
    g_assert(zip_source_open(source) == 0 && zip_source_read(source, packed, status.size) > 0);
    zip_source_close(source);
    zip_source_free(source);
    return fuzz_file(packed, status.size);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size < 2 || bytes[0] == '\0')
        return 0;
    g_autofree char *text = g_strndup((const char *)bytes, size);
    g_auto(GStrv) texts = g_strsplit(text, "\f", -1);
    const DataOptions options = {0};
    fuzz_data(strncmp(text, "PK\3\4", 4) == 0 ? fuzz_file(bytes, size) : zip_parts(texts),
              &options);
    return 0;
}
