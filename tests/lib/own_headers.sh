#!/usr/bin/env bash
# Usage, from the project's root: own_headers.sh
# A project can have headers named like any of the library's private ones, even later in its path.
set -euo pipefail
own=$(mktemp -d)
trap 'rm -rf "$own"' EXIT

echo '#include "glowlife.h"' >"$own/main.c"
for name in font frame $(find src -name '*.h' ! -name glowlife.h -exec basename {} .h \;); do
    echo "#define OWN_$name 1" >"$own/$name.h"
    echo "#include <$name.h>"$'\n'"_Static_assert(OWN_$name, \"\");" >>"$own/main.c"
done
cc -fsyntax-only -Isrc -I"$own" "$own/main.c"
