#!/usr/bin/env bash
# tools.sh PACK SOLVE: the converter and the search, as someone who adds a level meets them.
set -euo pipefail
pack=$1 solve=$2
here=$(dirname "$0")
game=$here/../../../apps/gba/firefly
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
level=$game/levels/1-1.txt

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

# level_refused MESSAGE SED_SCRIPT
level_refused() {
    sed "$2" "$level" >"$work/1-1.txt"
    refused "$1" "$solve" "$work/1-1.txt"
}

# art_refused MESSAGE SED_SCRIPT
art_refused() {
    cp -r "$game/art" "$work"
    sed "$2" "$game/art/moss.txt" >"$work/art/moss.txt"
    refused "$1" "$pack" "$work/art" "$level"
}

# The search finds the recording that is kept, glider and all.
"$solve" "$game/levels/3-1.txt" | cmp - "$here/recordings/3-1.keys"

"$pack" "$game/art" "$level" >"$work/clean.c"
grep -q '^const struct cave story_caves' "$work/clean.c" || fail "no levels were packed"
for script in 's/$/\r/' '1s/^/\xEF\xBB\xBF/' 's/^/\t/; s/$/  /' 'G' 's/^name: /Name : /; s/moss/Moss/' \
    '/^#/y/OX/ox/' '1i; my first level'; do
    sed "$script" "$level" >"$work/1-1.txt"
    ! cmp -s "$level" "$work/1-1.txt" || fail "$script changes nothing"
    "$pack" "$game/art" "$work/1-1.txt" | cmp - "$work/clean.c" || fail "saved as $script"
done

level_refused 'must start with the line "firefly: 1"' 1d
level_refused 'only version 1' '1s/1/2/'
level_refused '1-1.txt:4: "mud" must be moss, crystal or ember' s/moss/mud/
level_refused 'from 8 to 60' 's/^period: .*/period: 2/'
level_refused 'needs name:, world: and period:' /^period/d
level_refused '1-1.txt:9: this row is 49 wide' '9s/#//'
level_refused 'one start' s/@/./
level_refused 'one exit' s/X/./
level_refused 'a map has only' 's/@/?/'
level_refused 'needs a wave: line' 's/\*/1/'
level_refused 'map row 3, column 1: the outer 2 cells' '9s/#/./'
level_refused 'longer than 18' 's/^name: .*/name: A name that goes on and on/'
level_refused 'no safe way to map row 3, column 3' '9s/^###/##*/'
"$here/../full_disk.sh" "$solve" "$level"
"$here/../full_disk.sh" "$pack" "$game/art" "$level"
refused 'No such file' "$solve" "$work/missing.txt"
refused 'goes through moss, crystal and ember' "$pack" "$game/art" "$game/levels/3-1.txt" "$level"
cp "$level" "$work/my-cave.txt"
refused 'must start with a digit' "$pack" "$game/art" "$work/my-cave.txt"
art_refused 'no picture named deep' 's/picture: deep/picture: rose/'
art_refused 'no palette named mud' 's/^glow: .*/glow: mud/'
art_refused 'expected row 1 of nooks, 9 wide' 's/nooks 8 8/nooks 9 8/'
art_refused "not one of the palette's" '/^color: T/d'
