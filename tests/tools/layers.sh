#!/usr/bin/env bash
# tools/layers passes a sound project, and names each fault that is added to it.
source "$(dirname "$0")/sample.sh"

mkdir src host apps examples tests bench tools
expect 1 'No file depends on another, so nothing was checked' "$root/tools/layers"

write src/glowlife.h 'void glow_draw(void);' 'void glow_show(void);'
write src/private/draw.h
write src/draw.c '#include "private/draw.h"' 'void glow_draw(void) {' \
    '    /* glow_show() calls' '     * glow_show() */ x.glow_show("glow_show()");' '}'
write src/show.c '#include "glowlife.h"' 'const int' '    glow_shows[] = {' '};' \
    'void glow_show(int a,' '               int b) {' '    glow_draw();' '}'
write host/low/a.h '#include "glowlife.h"'
write host/low/b.h
write host/high/c.h '#include "low/a.h"'
write host/high/d.h
write apps/one/e.h '#include "high/c.h"' '#include "made_by_the_build.h"'
write apps/one/run.c 'void run(void) {' '    board_wait();' '}'
write apps/one/real.c 'void board_wait(void) {' '    run();' '}'
write apps/one/simulated.c 'void board_wait(void) {' '    run();' '}'
write apps/two/main.js 'import { a } from "./a.js";'
write apps/two/a.js '/** @type {import("./main.js").B} */'
write tests/one/test.c '#include "e.h"' '#include "glowlife.h"'
expect 0 '' "$root/tools/layers"

# fault FILE LINE COMPLAINT...
fault() {
    touch "$1"
    cp "$1" sound
    echo "$2" >>"$1"
    expect 1 "$(printf '%s\n' "${@:3}")" "$root/tools/layers"
    mv sound "$1"
}

against='against the arrows'
fault src/show.c '#include "../host/low/b.h"' "src/show.c includes host/low/b.h, $against"
fault src/show.c '#include "config.h"' 'src/show.c includes config.h, which is not in src/'
fault host/low/x.c '#include "../../apps/two/a.js"' "host/low/x.c includes apps/two/a.js, $against"
fault apps/two/x.c '#include "e.h"' "apps/two/x.c includes apps/one/e.h, $against"
fault examples/x.c '#include <low/b.h>' "examples/x.c includes host/low/b.h, $against"
for file in host/low/x.c apps/one/e.h tests/one/test.c; do
    fault $file '#include "private/draw.h"' "$file includes src/private/draw.h, which is private"
done

fault src/draw.c '    glow_show();' 'A circle of files:' \
    '    src/show.c uses glow_draw of src/draw.c' '    src/draw.c uses glow_show of src/show.c'
fault src/draw.c '    f(&glow_shows);' 'A circle of files:' \
    '    src/show.c uses glow_draw of src/draw.c' '    src/draw.c uses glow_shows of src/show.c'
fault apps/two/a.js '} from "./main.js";' 'A circle of files:' \
    '    apps/two/a.js includes apps/two/main.js' '    apps/two/main.js includes apps/two/a.js'
fault host/low/b.h '#include "high/d.h"' 'A circle of folders:' \
    '    host/high/c.h includes host/low/a.h' '    host/low/b.h includes host/high/d.h'
write host/high/d.h '#include "c.h"'
fault host/high/c.c '#include "d.h"' 'A circle of files:' \
    '    host/high/c.c includes host/high/d.h' '    host/high/d.h includes host/high/c.h'
