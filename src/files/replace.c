#include "files/replace.h"

#include "files/file.h"
#include "text/language.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINK_LIMIT = 40 };

/* Renaming onto a link would replace the link. Unlike realpath, this finds a file yet to be made.
 */
static char *follow_links(const char *path) {
    char *current = g_strdup(path);
    char *target;
    for (int i = 0; i < LINK_LIMIT && (target = g_file_read_link(current, NULL)); i++) {
        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current =
            g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
        g_free(target);
    }
    return current;
}

bool replace_file(const char *path, const char *text, size_t length, GError **error) {
    g_autofree char *name = file_name(path);
    g_autofree char *real = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(real);
    struct stat old;
    const bool exists = stat(real, &old) == 0;
    if ((exists ? access(real, W_OK) != 0 : errno != ENOENT) || access(folder, W_OK) != 0)
        return FAIL(error, _("%s: cannot be saved: %s"), name, g_strerror(errno));
    if (exists && !S_ISREG(old.st_mode))
        return FAIL(error, _("%s: cannot be saved, as it is a folder or a device"), name);

    g_autoptr(GError) cause = NULL;
    const mode_t mode = exists ? old.st_mode & 0777 : 0666;
    if (!g_file_set_contents_full(real, text, (gssize)length, G_FILE_SET_CONTENTS_CONSISTENT,
                                  (int)mode, &cause))
        return FAIL(error, _("%s: cannot be saved: %s"), name, cause->message);
    if (exists)
        chmod(real, mode); /* the umask may have taken some away */
    return true;
}
