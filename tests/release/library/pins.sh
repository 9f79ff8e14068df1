#!/usr/bin/env bash
# Builds programs that were written against release 0.1.0, and holds them to what they drew then.
#
#     pins.sh INCLUDE_FOLDER LIBRARY [COMPILER_OPTION]
#
# examples/ has the release's own, which are never edited. hashes.txt comes from the release alone.
# After adding a case to pixels.c, build commit 70e4780 for a 64-bit machine in OLD, and run:
#
#     WRITE=1 pins.sh OLD/src OLD/build/libglowlife.a
set -euo pipefail
here=$(dirname "$0")
flags=(-O1 -Wall -Wextra -Werror "-I$1" ${3:+"$3"})
library=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# build SOURCE [OPTION...]
build() {
    cc -std=c11 -D_POSIX_C_SOURCE=200809L "${flags[@]}" "$here/$1" "${@:2}" "$library" -o "$work/run"
}

hashes() {
    build examples/smallest.c
    echo "smallest.c $("$work/run" | cksum)"
    build examples/letters.c
    echo "letters.c $("$work/run" | cksum)"
    build examples/clock.c
    echo "clock.c $("$work/run" 86397 | head -c $((250 * 320 * 80)) | cksum)"
    echo 'int nanosleep(void) { return 0; }' >"$work/no_wait.c"
    build examples/terminal.c "$work/no_wait.c"
    echo "terminal.c $("$work/run" | cksum)"
    c++ -std=gnu++11 "${flags[@]}" -I"$here/examples" -I"$here/../../package/arduino" \
        "$here/../../package/arduino/board.cpp" "$library" -o "$work/run"
    echo "SpiPanel.ino $("$work/run" | cksum)"
    build pixels.c
    "$work/run"
}

hashes >"$work/hashes.txt"
if [[ -n ${WRITE:-} ]]; then
    cp "$work/hashes.txt" "$here"
fi
diff "$here/hashes.txt" "$work/hashes.txt"
