/* Preloaded in the rig. Ray finds its own address by connecting to a public one, and has no switch
   for that. This refuses every address outside the rig, and notes it in $REFUSED_LOG. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int is_inside(const char *host) {
    if (!strncmp(host, "::ffff:", 7)) host += 7;
    return !strncmp(host, "127.", 4) || !strncmp(host, "10.77.0.", 8) || !strcmp(host, "::1") ||
           !strcmp(host, "0.0.0.0") || !strcmp(host, "::");
}

int connect(int fd, const struct sockaddr *address, socklen_t size) {
    char host[INET6_ADDRSTRLEN] = "";
    if (address->sa_family == AF_INET)
        inet_ntop(AF_INET, &((const struct sockaddr_in *)address)->sin_addr, host, sizeof host);
    if (address->sa_family == AF_INET6)
        inet_ntop(AF_INET6, &((const struct sockaddr_in6 *)address)->sin6_addr, host, sizeof host);
    if (!*host || is_inside(host)) return syscall(SYS_connect, fd, address, size);
    const char *path = getenv("REFUSED_LOG");
    FILE *log = path ? fopen(path, "a") : NULL;
    if (log) {
        fprintf(log, "%s\n", host);
        fclose(log);
    }
    errno = ENETUNREACH;
    return -1;
}
