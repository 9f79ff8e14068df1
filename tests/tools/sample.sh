# shellcheck shell=bash
# For tests of the tools: moves to an empty folder, in which they write a sample project.
set -euo pipefail
# shellcheck disable=SC2034 # for the scripts that source this
root=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

write() { # FILE LINE...
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

expect() { # STATUS OUTPUT COMMAND...
    local status=0 output
    output=$("${@:3}" 2>&1) || status=$?
    if [[ $status != "$1" || $output != "$2" ]]; then
        printf 'line %s: wanted status %s and:\n%s\nfound status %s and:\n%s\n' \
            "${BASH_LINENO[-2]}" "$1" "$2" "$status" "$output" >&2
        exit 1
    fi
}

# What the command prints goes to the file "said".
fails() {
    if "$@" >said 2>&1; then
        echo "this passes: $*" >&2
        exit 1
    fi
}
