# shellcheck shell=bash
# For the scripts that try the cartridge's tools: a scratch folder, and ways to fail.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# refused MESSAGE COMMAND...
refused() {
    local status=0
    "${@:2}" >/dev/null 2>"$work/error" || status=$?
    if [[ $status != 1 ]] || ! grep -qF -- "$1" "$work/error"; then
        fail "expected \"$1\", got status $status and: $(cat "$work/error")"
    fi
}
