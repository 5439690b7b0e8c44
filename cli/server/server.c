#include "cli/server/server.h"

#include <arpa/inet.h>
#include <civetweb.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/fail.h"

static const site_file *file_at(const char *path, const site_file *extra)
{
    if (extra->path && strcmp(extra->path, path) == 0)
        return extra;
    path = strcmp(path, "/") == 0 ? "/index.html" : path;
    for (const site_file *file = site_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return file;
    return NULL;
}

static const char *media_type(const char *path)
{
    const char *ending = strrchr(path, '.');
    if (ending && (strcmp(ending, ".qsn") == 0 || strcmp(ending, ".qsp") == 0))
        return "application/octet-stream";
    return ending && strcmp(ending, ".wasm") == 0 ? "application/wasm"
                                                  : mg_get_builtin_mime_type(path);
}

/* The two cross-origin headers let the page share memory with its worker, to stop it by. */
static int respond(struct mg_connection *connection, int status, const char *type, size_t size)
{
    mg_printf(connection,
              "HTTP/1.1 %d %s\r\n"
              "Content-Type: %s\r\n"
              "Content-Length: %zu\r\n"
              "Allow: GET, HEAD\r\n"
              "Cache-Control: no-cache\r\n"
              "Connection: close\r\n"
              "Cross-Origin-Embedder-Policy: require-corp\r\n"
              "Cross-Origin-Opener-Policy: same-origin\r\n"
              "X-Content-Type-Options: nosniff\r\n\r\n",
              status, mg_get_response_code_text(connection, status), type, size);
    return status;
}

/* Answers every request itself, so that civetweb's own handling of files is never reached. */
static int answer(struct mg_connection *connection)
{
    const struct mg_request_info *request = mg_get_request_info(connection);
    bool is_get = strcmp(request->request_method, "GET") == 0;
    if (!is_get && strcmp(request->request_method, "HEAD") != 0)
        return respond(connection, 405, "text/plain", 0);

    static const char nothing[] = "The board has no such page. It starts at /.\n";
    const site_file *file =
        request->local_uri ? file_at(request->local_uri, request->user_data) : NULL;
    size_t size = file ? file->size : strlen(nothing);
    int status =
        respond(connection, file ? 200 : 404, file ? media_type(file->path) : "text/plain", size);
    if (is_get)
        mg_write(connection, file ? (const void *)file->bytes : nothing, size);
    return status;
}

/* civetweb does not say why it could not listen, so this tries again. */
static int cause_of_refusal(int port)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    if (probe < 0)
        return errno;
    int cause = bind(probe, (struct sockaddr *)&address, sizeof address) == 0 ? 0 : errno;
    close(probe);
    return cause;
}

web_server *server_start(int *port, const site_file *extra)
{
    char address[sizeof "127.0.0.1:65535"];
    snprintf(address, sizeof address, "127.0.0.1:%d", *port);
    /* civetweb's pool is fixed, and each connection holds a thread even while it is silent, as a
     * browser's spare ones are. A small pool would lock the page out. These cost about 8 MB. */
    const char *settings[] = {"listening_ports",    address, "num_threads", "512",
                              "request_timeout_ms", "3000",  NULL};
    mg_init_library(0);
    web_server *server =
        mg_start(&(struct mg_callbacks){.begin_request = answer}, (void *)extra, settings);
    struct mg_server_port listening;
    if (server && mg_get_server_ports(server, 1, &listening) == 1) {
        *port = listening.port;
        return server;
    }
    server_stop(server);
    int cause = cause_of_refusal(*port);
    if (cause == EADDRINUSE)
        fail(BAD_INPUT,
             "port %d is taken, perhaps by another quinstone web; choose one with --port", *port);
    else
        fail(BAD_INPUT, "cannot listen on %s: %s", address,
             cause ? strerror(cause) : "the server did not start");
    return NULL;
}

void server_stop(web_server *server)
{
    mg_stop(server);
    mg_exit_library();
}

char *url_encoded(const char *text)
{
    size_t room = 3 * strlen(text) + 1;
    char *encoded = allocated(malloc(room));
    mg_url_encode(text, encoded, room);
    return encoded;
}
