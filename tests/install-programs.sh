#!/bin/sh
# Installs the Debian packages that the tests drive, if they are missing and we are root.
# Otherwise the tests that need one are skipped, and say how to get it.
set -eu

missing=""
[ -n "${HARP_CHROMIUM:-}" ] || command -v chromium-headless-shell >/dev/null ||
    missing="$missing chromium-headless-shell fonts-dejavu-core"
command -v cc >/dev/null || missing="$missing gcc libc6-dev"
command -v npm >/dev/null || missing="$missing nodejs npm"
command -v redis-server >/dev/null || missing="$missing redis-server"
command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 ||
    missing="$missing postgresql"
command -v caddy >/dev/null || missing="$missing caddy"
command -v pgbouncer >/dev/null || [ -x /usr/sbin/pgbouncer ] || missing="$missing pgbouncer"
command -v openssl >/dev/null || missing="$missing openssl"

if [ -n "$missing" ] && [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    echo "Installing$missing"
    apt-get update -qq
    # shellcheck disable=SC2086
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
fi
