# shellcheck shell=bash
# For scripts whose tests are functions, named GROUP_what_holds. End the script with run_group GROUP.
set -Eeuo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# A failure inside $(...) or <(...) stops nothing, so it leaves a mark that fails the test.
trap 'echo "failed at line $LINENO: $BASH_COMMAND" | tee "$scratch/failed" >&2' ERR

same() {
    [[ -n $1 && $1 == "$2" ]] || { echo "expected '$2', got '$1'" >&2 && false; }
}

# ends STATUS CAUSE COMMAND...
ends() {
    local status=0
    "${@:3}" 2>"$scratch/errors" || status=$?
    same "$status" "$1"
    grep -qi -- "$2" "$scratch/errors" || { cat "$scratch/errors" >&2 && false; }
}

# ctrl_c_at PATTERN COMMAND: runs it on a terminal, into the file "shown", until that has the pattern.
ctrl_c_at() {
    local status=0
    rm -f keys && mkfifo keys && : >shown
    script -qec "$2" /dev/null <keys >shown &
    {
        until grep -qE "$1" shown; do
            kill -0 $!
            sleep 0.02
        done
        printf '\003'
        wait $! || status=$?
    } >keys
    same "$status" 130
    grep -q interrupted shown
}

# Runs each in an empty folder of its own.
run_group() {
    local test tests
    tests=$(compgen -A function "$1_")
    for test in $tests; do
        echo "$test"
        mkdir "$scratch/$test"
        cd "$scratch/$test"
        "$test"
        [[ ! -e $scratch/failed ]]
    done
}
