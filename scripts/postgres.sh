#!/usr/bin/env bash
# A throwaway PostgreSQL with pgvector on loopback, for tests and benchmarks. It asks for no password.
#
#   install       fetch the programs from conda-forge into .tools/, unless they are there
#   start         start the server, or bring it back after `crash`, and print its URL
#   crash         end it with no shutdown checkpoint, and keep its data
#   stop          end it and delete its data
#   run CMD...    run a command with MNEMOS_TEST_POSTGRES_URL set to a server of its own
#
# MNEMOS_POSTGRES_BIN names the programs of an installation to use instead. MNEMOS_POSTGRES_STATE names the link
# through which the commands find their server, so that several can run. Its data goes under TMPDIR.
set -euo pipefail

tools="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/.tools"
bin="${MNEMOS_POSTGRES_BIN:-$tools/postgres/bin}"
state="${MNEMOS_POSTGRES_STATE:-$tools/postgres-server}"

fail() {
  echo "postgres.sh: $*" >&2
  exit 1
}

# PostgreSQL refuses to run as root.
as_owner() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u nobody -- "$@"); else "$@"; fi
}

fetch_into() {
  [ -z "${MNEMOS_POSTGRES_BIN:-}" ] || fail "MNEMOS_POSTGRES_BIN is $bin, which holds no pg_ctl that the server can run."
  local conda
  conda="$(command -v micromamba || command -v mamba || command -v conda)" ||
    fail "install micromamba, or set MNEMOS_POSTGRES_BIN to the programs of a PostgreSQL that has pgvector."
  (umask 022 && "$conda" create -y -q -p "$1" --override-channels -c conda-forge "postgresql=18" pgvector >&2)
}

install_programs() {
  [ -x "$bin/pg_ctl" ] || fetch_into "$tools/postgres"
}

create_cluster() {
  install_programs
  home="$(mktemp -d "${TMPDIR:-/tmp}/mnemos-postgres.XXXXXX")"
  chmod 755 "$home"
  mkdir -p "$(dirname "$state")"
  ln -sfn "$home" "$state"
  if as_owner test -x "$bin/pg_ctl"; then
    ln -s "$bin" "$home/bin"
  else
    # They are out of the server's reach, as under /root. A copy would still look for its files there.
    fetch_into "$home/programs"
    ln -s programs/bin "$home/bin"
  fi
  mkdir -m 700 "$home/data"
  if [ "$(id -u)" = 0 ]; then chown nobody "$home/data"; fi
  as_owner env TZ=GMT "$home/bin/initdb" -D "$home/data" -U postgres -A trust -E UTF8 --no-locale --no-sync >/dev/null
  printf "%s\n" "listen_addresses = '127.0.0.1'" "unix_socket_directories = ''" >>"$home/data/postgresql.conf"
}

control() {
  as_owner "$home/bin/pg_ctl" -D "$home/data" "$@" >/dev/null 2>&1
}

launch() {
  local port
  for _ in 1 2 3 4 5; do
    # Below the ports that the kernel hands to clients, so that it is still free after a crash.
    port="$(cat "$home/port" 2>/dev/null || echo $((15000 + RANDOM % 15000)))"
    if control -l "$home/data/log" -o "-p $port" -w start; then
      echo "$port" >"$home/port"
      return
    fi
  done
  tail -n 20 "$home/data/log" >&2
  fail "the server did not start."
}

start() {
  [ -f "$home/data/PG_VERSION" ] || create_cluster
  control status || launch
  echo "postgres://postgres@127.0.0.1:$(cat "$home/port")/postgres"
}

crash() {
  if control status; then control -m immediate -w stop || fail "the server in $home did not stop."; fi
}

stop() {
  home="$(readlink "$state")" || return 0
  crash
  case "$home" in */mnemos-postgres.*) rm -rf "$home" "$state" ;; *) fail "$state is not this script's link." ;; esac
}

run() {
  state="$state-$$"
  home="$state"
  trap stop EXIT
  MNEMOS_TEST_POSTGRES_URL="$(set -e && start)"
  # Tests that need a server of their own reuse these programs.
  MNEMOS_POSTGRES_BIN="$(cd "$state/bin" && pwd -P)"
  export MNEMOS_TEST_POSTGRES_URL MNEMOS_POSTGRES_BIN
  "$@"
}

home="$(readlink "$state" || echo "$state")"
case "${1:-}" in
  install) install_programs ;;
  start | crash | stop) "$1" ;;
  run) run "${@:2}" ;;
  *) fail "usage: postgres.sh install | start | crash | stop | run COMMAND..." ;;
esac
