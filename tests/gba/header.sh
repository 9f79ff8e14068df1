#!/usr/bin/env bash
# Checks the ROM's size and header, which mGBA does not, and the tool that finishes the header.
#
#     header.sh ROM FIX_HEADER
set -euo pipefail
rom=$1 fix_header=$2
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"

# bytes FILE OFFSET COUNT, in decimal
bytes() {
    od -An -v -tu1 -j "$2" -N "$3" "$1" | xargs
}

(($(wc -c <"$rom") <= 8 * 1024 * 1024)) || fail "the ROM is over 8 MiB, so small flash cartridges cannot hold it"
[[ $(bytes "$rom" 3 1) == 234 ]] || fail "the first word is not an ARM branch"
[[ $(bytes "$rom" $((0xB2)) 10) == "150 0 0 0 0 0 0 0 0 0" ]] || fail "the fixed bytes are wrong"
sum=$(bytes "$rom" $((0xA0)) 30)
(((${sum// /+} + 0x19) % 256 == 0)) || fail "the checksum is wrong"
offset=$(grep -aob -m1 SRAM_V113 "$rom" | head -1 | cut -d: -f1)
((offset % 4 == 0)) || fail "the save type's name is not aligned"

head -c 192 /dev/zero >"$work/bare.gba"
message=$("$fix_header" "$work/bare.gba")
[[ $message == *LOGO_ROM* ]] || fail "no word of the missing logo"
(($(wc -c <"$work/bare.gba") > 256 * 1024)) || fail "a small ROM is not padded"
"$(dirname "$0")/full_disk.sh" "$fix_header" "$work/bare.gba"
status=0
message=$("$fix_header" "$work/bare.gba" "$work/bare.gba" 2>&1) || status=$?
[[ $status == 1 && $message == *"with the boot logo" ]] || fail "a wrong logo is not refused"

# Not the logo, but 156 bytes with its CRC.
{
    head -c 156 /dev/zero
    printf '\xd1\x84\x58\x78'
    head -c 32 /dev/zero
} >"$work/donor.gba"
message=$("$fix_header" "$work/bare.gba" "$work/donor.gba")
[[ -z $message ]] || fail "a logo is not accepted"
[[ $(bytes "$work/bare.gba" 4 156) == "$(bytes "$work/donor.gba" 4 156)" ]] ||
    fail "the logo is not copied"
