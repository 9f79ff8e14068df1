#!/usr/bin/env bash
# fates.sh GLOWLIFE REGEX: `info --fate` gives the published figures, in each row of fates.tsv whose
# path matches.
set -euo pipefail
glowlife=$(realpath "$1")
source "$(dirname "$0")/../fields.sh"
cd "$(dirname "$0")/../.."

rows=0 wrong=0
while IFS=$'\t' read -r path kind figures; do
    found=$("$glowlife" info "${path/#golly://usr/share/golly/Patterns/}" --fate --json |
        fields kind period dx dy at | tr ' ' '\t')
    form=$(sed -E 's/-(\t|$)/[-0-9]+\1/g' <<<"$kind"$'\t'"$figures")
    if ! [[ $found =~ ^$form$ ]]; then
        echo "$path: published $kind $figures, but found $found"
        wrong=$((wrong + 1))
    fi
    rows=$((rows + 1))
done < <(grep -v '^#' tests/data/fates.tsv | grep -E "$2")
((rows > 0 && wrong == 0))
