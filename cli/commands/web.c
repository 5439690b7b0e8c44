/* The browser board: serves it, and opens it. */
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/io/interrupt.h"
#include "cli/server/server.h"
#include "support/text.h"
#include "support/weights.h"

/* A browser keeps saved work by port, so the usual one must not change. */
enum { DEFAULT_PORT = 7155, NAP_US = 50000 };

#ifdef __APPLE__
#define DEFAULT_OPENER "open"
#else
#define DEFAULT_OPENER "xdg-open"
#endif

extern char **environ;

/* In a process group of its own, so that Ctrl-C here spares the browser. 0 if it cannot start. */
static pid_t start_browser(char *url)
{
    char *chosen = getenv("BROWSER");
    char *arguments[] = {chosen && *chosen ? chosen : DEFAULT_OPENER, url, NULL};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t opener;
    int error = posix_spawnp(&opener, arguments[0], &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error ? 0 : opener;
}

static void say_no_browser(void)
{
    fail(DONE, "no browser could be opened; open the address yourself");
}

static void serve_until_interrupted(pid_t opener)
{
    while (!was_interrupted()) {
        usleep(NAP_US);
        int status;
        if (!opener || waitpid(opener, &status, WNOHANG) != opener)
            continue;
        opener = 0;
        if (status)
            say_no_browser();
    }
}

/* The page fetches the network that its address names, and shows the last part of that path. */
static site_file network_file_of(const char *weights)
{
    const qs_network *network = weights_read(weights, true);
    if (!network->bytes)
        die(BAD_USAGE, "the page always plays with a network, so --weights needs a file");
    const char *slash = strrchr(weights, '/');
    char *path = format_text("/networks/%s", slash ? slash + 1 : weights);
    make_printable(path);
    return (site_file){path, network->bytes, network->size};
}

static char *address_of(int port, const site_file *network)
{
    if (!network->path)
        return format_text("http://127.0.0.1:%d/", port);
    char *name = url_encoded(strrchr(network->path, '/') + 1);
    char *address = format_text("http://127.0.0.1:%d/?weights=networks/%s", port, name);
    free(name);
    return address;
}

static int serve(const options *opts, const site_file *network)
{
    catch_interrupts();
    treat_termination_as_success();
    int port = opts->port == NOT_GIVEN ? DEFAULT_PORT : opts->port;
    web_server *server = server_start(&port, network);
    if (!server)
        return BAD_INPUT;
    char *url = address_of(port, network);
    printf("The board is at %s\nCtrl-C stops serving it.\n", url);
    fflush(stdout);

    pid_t opener = opts->no_open ? 0 : start_browser(url);
    free(url);
    if (!opts->no_open && !opener)
        say_no_browser();
    serve_until_interrupted(opener);
    server_stop(server);
    return DONE;
}

static int run_web(const options *opts)
{
    if (!site_files->path)
        return fail(BAD_INPUT,
                    "this program was built without the browser board, for lack of %s; "
                    "'make web' in the source folder installs what is missing and builds it",
                    site_needs);
    site_file network = opts->weights ? network_file_of(opts->weights) : (site_file){0};
    int status = serve(opts, &network);
    free((char *)network.path);
    return status;
}

const command web_command = {
    .name = "web",
    .summary = "play, review, score and learn in the browser",
    .details = "Serves the board on 127.0.0.1 until Ctrl-C.",
    .run = run_web,
};
