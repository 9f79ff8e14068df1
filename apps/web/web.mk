# The web playground.
#
#     make web                 a static site in build/web
#     make serve [PORT=8000]   shows it on localhost

WEB := $(BUILD)/web
WEB_OBJECTS := $(BUILD)/wasm
PORT ?= 8000

# The browser reads files and unpacks gzip itself, and has no threads, FreeType or libpng.
WEB_SHARED := $(wildcard src/*.c) host/failure.c host/phrase.c \
    $(filter-out %/load.c %/gzip.c,$(wildcard host/formats/*.c))
# A file in apps/web/lean stands in for those that are left out here.
WEB_PLAYER := $(filter-out host/formats/read_text.c host/play/slideshow.c,$(WEB_SHARED) \
    $(wildcard host/universe/*.c host/play/*.c apps/web/wasm/*.c apps/web/lean/*.c)) \
    host/slides/slides.c
WEB_READER := $(WEB_SHARED) apps/web/reader/reader.c
# What the page calls, besides all of wasm/page.h.
WEB_EXPORTS := words_wrap $(addprefix player_,update resize close \
    set_paused set_speed give_up step step_back restart point undo pan zoom aim fit)
# Built for speed; and for speed with their loops left rolled. All else is built for size.
WEB_HOT := src/add_bytes src/draw_cell8 src/kernel_simd src/radiant_cells src/halo src/mist src/tint
WEB_WARM := src/output src/haze host/play/blend $(addprefix host/universe/,step store hop)

WEB_CC := clang --target=wasm32-wasi
WEB_OPTIMISE := -Oz -fno-slp-vectorize -fno-inline-functions
WEB_CFLAGS = -std=c11 $(WEB_OPTIMISE) $(WARNINGS) $(WEB_WERROR) -msimd128 -mbulk-memory -msign-ext \
    -mnontrapping-fptoint -ftls-model=local-exec -fvisibility=hidden -MMD -MP -D_DEFAULT_SOURCE \
    -DGLOW_FASTEST_ONLY -DGLOW_CANVAS_ONLY -DGLOW_SMALL_FONT -Isrc -Ihost
# Unless it exports the constructors, of which there are none, each call gets the C library's exit.
WEB_LDFLAGS := -nostartfiles -Wl,--no-entry,--export-dynamic \
    -Wl,--export=malloc,--export=free,--export=__wasm_call_ctors \
    -Wl,--stack-first,-z,stack-size=1048576,--strip-all -lc-printscan-no-floating-point
# The lowest addresses are the far end of the stack, so no pointer is ever that small.
WEB_SHRINK := wasm-opt --dealign -Oz --flatten --rereloop -Oz -Oz -ocimfs 120 \
    --low-memory-unused --traps-never-happen --enable-simd \
    --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int
WEB_PACK := esbuild --bundle --minify --format=iife --charset=utf8 --log-level=warning
WEB_PAGE := $(addprefix $(WEB)/,index.html icon.svg main.js style.css glowlife.wasm reader.wasm)

.PHONY: web web-site serve
web:
	@tools/install web gba $(if $(DEVKITARM),,gba-compiler)
	@$(MAKE) -j$(JOBS) web-site

web-site: $(WEB_PAGE) $(WEB)/glowlife.gba

serve: web
	@tools/install serve
	@apps/web/serve $(WEB) $(PORT)

$(WEB):
	@mkdir -p $@

$(WEB_HOT:%=$(WEB_OBJECTS)/%.o): WEB_OPTIMISE := -O2
$(WEB_WARM:%=$(WEB_OBJECTS)/%.o): WEB_OPTIMISE := -O2 -fno-unroll-loops
$(WEB_OBJECTS)/%.o: %.c apps/web/web.mk
	@mkdir -p $(@D)
	@$(WEB_CC) $(WEB_CFLAGS) -c $< -o $@

$(WEB_OBJECTS)/glowlife.wasm: $(WEB_PLAYER:%.c=$(WEB_OBJECTS)/%.o)
	@$(WEB_CC) $^ $(WEB_LDFLAGS) $(WEB_EXPORTS:%=-Wl,--export=%) -o $@

$(WEB_OBJECTS)/reader.wasm: $(WEB_READER:%.c=$(WEB_OBJECTS)/%.o)
	@$(WEB_CC) $^ $(WEB_LDFLAGS) -o $@

$(WEB)/%.wasm: $(WEB_OBJECTS)/%.wasm | $(WEB)
	@$(WEB_SHRINK) $< -o $@

$(WEB)/main.js $(WEB)/style.css: $(WEB)/%: apps/web/page/% $(wildcard apps/web/page/*.js) | $(WEB)
	@$(WEB_PACK) $< --outfile=$@

$(WEB)/index.html $(WEB)/icon.svg: $(WEB)/%: apps/web/page/% | $(WEB)
	@sed 's/^ *//' $< >$@

$(WEB)/glowlife.gba: $(BUILD)/glowlife.gba | $(WEB)
	@cp $< $@

-include $(patsubst %.c,$(WEB_OBJECTS)/%.d,$(sort $(WEB_PLAYER) $(WEB_READER)))
