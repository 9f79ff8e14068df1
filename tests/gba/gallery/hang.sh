#!/usr/bin/env bash
# hang.sh HANG: the cartridge's gallery, as someone who adds a pattern meets it.
set -euo pipefail
hang=$1
# shellcheck source=../support.sh
source "$(dirname "$0")/../support.sh"
cd "$work"
mkdir -p gallery/mine
clean=gallery/mine/clean.rle saved=gallery/mine/saved.rle
title='Twenty-seven characters: 27'
printf '%s\n' "#N $title" '#C Period 15.' 'x = 10, y = 3' "2bo4bo\$2ob4ob2o\$2bo4bo!" >$clean

"$hang" $clean >clean.bin
grep -qF "$title" clean.bin || fail "the pattern was left out"
for script in 's/$/\r/' '1s/^/\xEF\xBB\xBF/' 's/$/  /' '1s/ /\t/' '1{h;d};2G' '1s/^/\n/'; do
    sed "$script" $clean >$saved
    "$hang" $saved | cmp - clean.bin || fail "saved as $script"
done

for script in 1d '1s/$/!/' '1s/ .*//'; do
    sed "$script" $clean >$saved
    refused "$saved: it needs a #N line, whose title's length is at most 27" "$hang" $saved
done
sed 's/4ob/4o?b/' $clean >$saved
refused "$saved:4: " "$hang" $saved
printf '%16384s' '' | cat $clean - >$saved
refused "more bytes than 16384" "$hang" $saved
refused "gone.rle: No such file" "$hang" gallery/mine/gone.rle
mapfile -t many < <(yes $clean | head -n 64)
refused "the cartridge is full" "$hang" "${many[@]}"
