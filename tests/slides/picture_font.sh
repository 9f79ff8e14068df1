#!/usr/bin/env bash
# Usage: picture_font.sh PNG ENCODING CODE. Writes an OpenType font whose one glyph is a picture of
# 64 by 64 pixels. ENCODING is 0 for symbols or 1 for Unicode, and CODE has four hexadecimal digits.
set -euo pipefail

zeros() { printf "%0$((2 * $1))d" 0; }

png=$(od -An -v -tx1 "$1" | tr -d ' \n')
declare -A tables=(
    [cmap]="0000 0001 0003 000$2 0000000c  0006 000c 0000 $3 0001 0001"
    [head]="00010000 $(zeros 8) 5f0f3cf5 0000 0040 $(zeros 34)"
    [hhea]="00010000 0040 0000 $(zeros 26) 0002"
    [hmtx]="0040 0000 0040 0000"
    [maxp]="00005000 0002"
    [sbix]="0001 0001 00000001 0000000c  0040 0048 00000010 00000010
            $(printf %08x $((24 + ${#png} / 2)))  0000 0000 706e6720 $png"
)

directory='00010000 0006 0040 0002 0020'
body=
for tag in cmap head hhea hmtx maxp sbix; do
    table=${tables[$tag]//[[:space:]]/}
    directory+=$(printf %s $tag | od -An -tx1)$(printf %08x 0 $((108 + ${#body} / 2)) $((${#table} / 2)))
    body+=$table$(zeros $((4 - ${#table} / 2 % 4)))
done
printf %s "${directory// /}${body}" | tr a-f A-F | basenc --base16 -d
