/* Serves the site on 127.0.0.1, from threads of its own. It never reads the disk. */
#ifndef QS_CLI_SERVER_SERVER_H
#define QS_CLI_SERVER_SERVER_H

#include "support/site.h"

typedef struct mg_context web_server;

/* Port 0 is any that is free, and is replaced by it. `extra` is served beside the site, unless it
 * has no path. Null after saying why it cannot start. */
web_server *server_start(int *port, const site_file *extra);
void server_stop(web_server *server);

/* Text as it must stand in an address. The caller frees it. */
char *url_encoded(const char *text);

#endif
