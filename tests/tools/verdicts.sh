#!/usr/bin/env bash
# The scripts that judge the command fail when it does nothing, or when their data is gone.
source "$(dirname "$0")/sample.sh"

# It makes a soup for universe.sh, which then asks it for nothing that it can do.
write broken '#!/bin/sh' "[ \$2 = soup ] && echo 'rle: o!'"
write silent '#!/bin/sh'
chmod +x broken silent
mkdir moved
cp "$root"/tests/formats/{command,expect}.sh moved
for command in "$PWD/broken" "$PWD/silent"; do
    fails "$root/bench/universe.sh" "$command"
    for group in samples refusals; do
        fails bash moved/command.sh "$command" $group
    done
done

fails "$root/tools/install" no-such-group

write page.md '| a |' '| 1 |'
fails "$root/tools/refresh-figures" page.md <<<'| b |'
fails "$root/tools/refresh-figures" page.md <<<$'| a |\n| 2 |\nFAILED: slow'
expect 0 $'| a |\n| 1 |' cat page.md
"$root/tools/refresh-figures" page.md <<<$'| a |\n| 2 |'
expect 0 $'| a |\n| 2 |' cat page.md
