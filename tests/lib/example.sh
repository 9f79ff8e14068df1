#!/bin/sh
# Usage, from the project's root: example.sh SMALLEST RADIANT
# Each example plays a moving picture, and the manual shows the smallest as it is.
set -eu

frame_bytes=$((320 * 240 * 4))

fail() {
    echo "$1" >&2
    exit 1
}

awk '/^```$/ && inside { exit } inside { print } /^```c$/ { inside = 1 }' docs/library.md |
    diff - examples/smallest.c || fail "docs/library.md differs from examples/smallest.c"

for program in "${1:?}" "$2"; do
    size=$({ "$program" || echo "failed"; } | wc -c)
    [ "$size" -eq $((500 * frame_bytes)) ] || fail "$program: $size bytes are not 500 frames"

    different=$("$program" | split -b $((50 * frame_bytes)) --filter=cksum | sort -u | wc -l)
    [ "$different" -eq 10 ] || fail "$program: only $different of the 10 seconds differ"
done
