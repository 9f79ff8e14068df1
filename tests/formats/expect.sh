# shellcheck shell=bash disable=SC2034 # its users read `failed`
# For scripts that go on after a difference, and end with `exit $failed`. They get a scratch folder.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
failed=0

# Nothing is never what is wanted: it is what two commands agree on when both have failed.
expect() { # WHAT FOUND WANTED
    if [[ $2 != "$3" || -z $3 ]]; then
        echo "$1: found ${2:0:200}, wanted ${3:0:200}" >&2
        failed=1
    fi
}
