#!/usr/bin/env bash
# tools.sh PACK SOLVE: the converter and the search, as someone who adds a level meets them.
set -euo pipefail
pack=$1 solve=$2
here=$(dirname "$0")
game=$here/../../../apps/gba/firefly
# shellcheck source=../support.sh
source "$here/../support.sh"
level=$work/1-0.txt
cp "$here/sample.txt" "$level"
plan=$here/sample.plan

# level_refused MESSAGE SED_SCRIPT
level_refused() {
    sed "$2" "$level" >"$work/1-1.txt"
    refused "$1" "$solve" "$work/1-1.txt" "$plan"
}

# plan_refused MESSAGE SED_SCRIPT
plan_refused() {
    sed "$2" "$plan" >"$work/1-1.plan"
    refused "$1" "$solve" "$level" "$work/1-1.plan"
}

# art_refused MESSAGE SED_SCRIPT
art_refused() {
    cp -r "$game/art" "$work"
    sed "$2" "$game/art/moss.txt" >"$work/art/moss.txt"
    refused "$1" "$pack" "$work/art" "$level"
}

# The search finds the recording that is kept, and reports on each move.
"$solve" "$game/levels/1-2.txt" "$here/recordings/1-2.plan" 2>/dev/null |
    cmp - "$here/recordings/1-2.keys"
"$solve" "$level" "$plan" 2>&1 >/dev/null | grep -c 'at 8 moments\. "' | grep -qx 12 ||
    fail "the report does not have the sample's twelve moves"

"$pack" "$game/art" "$level" >"$work/clean.c"
grep -q '^const struct cave story_caves' "$work/clean.c" || fail "no levels were packed"
for script in 's/$/\r/' '1s/^/\xEF\xBB\xBF/' 's/^/\t/; s/$/  /' 'G' 's/^name: /Name : /; s/moss/Moss/' \
    '/^#/y/OXAB/oxab/' 's/^bud: 30 12 door A/Bud: 30, 12  DOOR a/' '1i; my first level'; do
    sed "$script" "$level" >"$work/1-1.txt"
    ! cmp -s "$level" "$work/1-1.txt" || fail "$script changes nothing"
    "$pack" "$game/art" "$work/1-1.txt" | cmp - "$work/clean.c" || fail "saved as $script"
done

level_refused 'must start with the line "firefly: 2"' 1d
level_refused 'only version 2' '1s/2/1/'
level_refused '1-1.txt:5: "mud" must be moss, crystal, tide or ember' s/moss/mud/
level_refused 'from 1 to 9' 's/^hand: .*/hand: 10/'
level_refused 'needs id: and par:' /^par/d
level_refused 'from 1-1 to 3-6' 's/^replaces: .*/replaces: 4-1/'
level_refused 'must be block, glider or spaceship' 's/glider/gun/'
level_refused '1-1.txt:17: this row is 63 wide' '17s/#//'
level_refused 'one start' s/@/./
level_refused 'one exit' s/X/./
level_refused 'a map has only' 's/@/?/'
level_refused 'at 0 2: the outer 2 cells' '17s/#/./'
level_refused 'longer than 18' 's/^name: .*/name: A name that goes on and on/'
level_refused 'door A needs both' /^bud/d
level_refused 'door C needs both' 's/^nest: .*/bud: 5 5 door C/'
level_refused 'the sensor at 44 20 goes off the map' 's/^nest: .*/nest: 44 20 2 3/'
level_refused 'does not come round within its wait' '17s/\.\.\./OOO/; s/^nest: .*/heart: 2 2 3 1/'
level_refused '"during" must be "for"' 's/for 6/during 6/'
# shellcheck disable=SC2016 # sed's last line
level_refused 'a later map may differ only in its cells' '$a phase:\nmap:\n'"$(printf '.%.0s' {1..64})"
plan_refused '1-1.plan:3: no cell is there' 's/take: 9 6/take: 9 7/'
plan_refused 'the cursor does not go that far' 's/take: 9 6/take: 9 4/'
plan_refused 'it is in mist' 's/place: 16 10/take: 17 10/'
plan_refused 'found no safe way there' '/place: 16 10/d'
plan_refused 'that does not come' 's/glider se/glider sw/'
plan_refused 'expected fly:' 's/^wait: 6/sleep: 6/'
"$here/../full_disk.sh" "$solve" "$level" "$plan"
"$here/../full_disk.sh" "$pack" "$game/art" "$level"
refused 'No such file' "$solve" "$work/missing.txt" "$plan"
refused 'goes through moss, crystal, tide and ember' "$pack" "$game/art" "$game/levels/3-1.txt" "$level"
cp "$level" "$work/my-cave.txt"
refused 'must start with a digit' "$pack" "$game/art" "$work/my-cave.txt"
art_refused 'no picture named deep' 's/picture: deep/picture: rose/'
art_refused 'no palette named mud' 's/^glow: .*/glow: mud/'
art_refused 'expected row 1 of nooks, 9 wide' 's/nooks 8 8/nooks 9 8/'
art_refused "not one of the palette's" '/^color: T/d'
